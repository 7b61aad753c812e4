name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false # so that nothing from another run can get into a download
      - run: .ci/release "${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/searchlab-*

  # Only this job may write to the repository, and it runs none of the project's code.
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --title "Searchlab $GITHUB_REF_NAME" --generate-notes searchlab-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
