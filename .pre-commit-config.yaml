repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, clang-format, cpplint and import-linter
        entry: .ci/lint
        language: unsupported_script  # the tools come from the active environment
        types_or: [python, pyi, c++]
        pass_filenames: false
