# Builds the six archives when a tag such as v1.2.0 is pushed, and attaches them to its release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Pack
        # Outside the clone, or the version would end in "+dirty".
        run: go run ./cmd/release -out "$RUNNER_TEMP/archives"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md "$RUNNER_TEMP"/archives/*
