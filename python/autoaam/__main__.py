"""python -m autoaam"""

from .cli import main

main()
