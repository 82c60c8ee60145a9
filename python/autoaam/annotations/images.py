"""Image keys, which attach annotations to an image's content.

A key is a content digest and the name under which the image was first annotated. The name only
distinguishes identical files. The digest is empty if an old run did not record it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from urllib.parse import quote, unquote

EXAMPLE_PREFIX = "example/"  # of the keys of images that are stored in the model


def create_key(digest: str, image_name: str) -> str:
    return f"{digest} {quote(image_name, errors='surrogateescape')}"


def parse_key(image_key: str) -> tuple[str, str]:
    """Return the digest and the image name."""
    digest, _, image_name = image_key.removeprefix(EXAMPLE_PREFIX).partition(" ")
    return digest, unquote(image_name, errors="surrogateescape")


class ImageIndex:
    """The names and content digests of the images of an input."""

    def __init__(self, names: Sequence[str], get_digest: Callable[[str], str]) -> None:
        self.names, self.get_digest = names, get_digest
        self.indices = {name: index for index, name in enumerate(names)}

    @cached_property
    def names_by_digest(self) -> dict[str, list[str]]:
        result = defaultdict(list)
        for name in self.names:
            result[self.get_digest(name)].append(name)
        return {digest: names for digest, names in result.items() if digest}


class ImageBinding:
    """The one-to-one assignment of stored image keys to the images of an input."""

    def __init__(self, image_keys: Iterable[str], images: ImageIndex) -> None:
        self.images = images
        self.example_keys: list[str] = []
        self.detached_keys: list[str] = []  # of images that are not in the input
        keys: dict[str, str] = {}
        unmatched = []
        for key in image_keys:
            digest, name = parse_key(key)
            is_available = name in images.indices and name not in keys
            if key.startswith(EXAMPLE_PREFIX):
                self.example_keys.append(key)
            elif is_available and _is_compatible(digest, images.get_digest(name)):
                keys[name] = key
            else:
                unmatched.append(key)
        for key in unmatched:
            candidates = images.names_by_digest.get(parse_key(key)[0], ())
            if renamed := next((name for name in candidates if name not in keys), None):
                keys[renamed] = key
            else:
                self.detached_keys.append(key)
        # By image name, in the order of the input.
        self.keys = {name: keys[name] for name in sorted(keys, key=images.indices.__getitem__)}

    def bind_keys(self, image_keys: Iterable[str]) -> ImageBinding:
        """Return the binding of other `image_keys` to the same images."""
        return ImageBinding(image_keys, self.images)

    @property
    def active_keys(self) -> list[str]:
        return [*self.keys.values(), *self.example_keys]

    def get_key(self, image_name: str) -> str:
        """Return the stored key of `image_name`, or a new one."""
        return self.keys.get(image_name) or create_key(
            self.images.get_digest(image_name), image_name
        )


def _is_compatible(first_digest: str, second_digest: str) -> bool:
    return first_digest == second_digest or not (first_digest and second_digest)
