name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      contents: read
      # Trusted publishing: npm trades this job's identity for a short-lived token, so no secret is stored.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          package-manager-cache: false
      - name: Check that the tag names the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run setup && npm run build
      # The registry refuses a package whose provenance names another repository than its manifest does.
      - name: Name this repository in every manifest
        run: npm pkg set --workspaces repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: node scripts/pack.mjs
      - run: node scripts/publish.mjs
        id: publish
      # After our own packages, so that a vendor's repository cannot block their release.
      - name: Build the catalog's packages
        run: node scripts/catalog.ts pack
      - name: Publish the catalog's packages that were built
        if: ${{ !cancelled() && steps.publish.outcome == 'success' }}
        run: node scripts/publish.mjs

  extension:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      # To attach the file to the tag's release.
      contents: write
    defaults:
      run:
        working-directory: editors/vscode
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - run: npm run package -- "${GITHUB_REF_NAME#v}"
      - name: Attach the extension to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'See CHANGELOG.md.'
          gh release upload "$GITHUB_REF_NAME" ./*.vsix --clobber
        env:
          GH_TOKEN: ${{ github.token }}
