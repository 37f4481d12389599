# Copy this to .github/workflows/pages.yml in a private copy of Spinneret.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

# One deployment at a time, and never one cut short.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: go run ./cmd/site build -base-url "$BASE_URL"
      - name: Leave out hidden files
        run: find dist -name '.*' ! -name .well-known -prune -exec rm -rf {} +
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true # for .well-known
      - id: deployment
        uses: actions/deploy-pages@v5
