# Publishes dist/ once the tests pass. In the repository's settings, Pages must have "GitHub Actions" as its source.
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
  # It builds the whole site for itself, with Java's runtime, and publishes none of that.
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Without CI set, a browser or a compiler that the runner lacks is a skip, not a failure.
      - run: env -u CI npm test
      - run: env -u CI npm run test:slow

  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The build installs its own Rust and wasm-bindgen.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/stepstones
          key: tools-${{ runner.os }}-${{ hashFiles('rust-toolchain.toml', 'Cargo.lock') }}
      - run: npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # Java's runtime is under the AGPL. To publish it, set the repository variable JAVA_RUNTIME to "on".
          JAVA_RUNTIME: ${{ vars.JAVA_RUNTIME == 'on' && 'on' || 'off' }}
          SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}/tree/${{ github.sha }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
