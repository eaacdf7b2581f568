# Publishes dist/. In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The build installs its own Rust and wasm-bindgen.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/stepstones
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/native/**', 'scripts/lib/setup.mjs') }}
      - run: npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # Java's runtime is under the AGPL. To publish it, set the repository variable JAVA_RUNTIME to "on".
          JAVA_RUNTIME: ${{ vars.JAVA_RUNTIME == 'on' && 'on' || 'off' }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/tree/${{ github.sha }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
