# appId, homepage and maintainer are placeholders in a reserved domain. Set them before publishing: docs/develop.md.
appId: example.mazewright
copyright: Copyright © The Mazewright authors
extraMetadata:
  homepage: https://mazewright.example
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: release
  buildResources: assets

# Every other package is within the bundles.
files:
  - out/electron/**
  - out/renderer/**
  - out/worker.cjs
  - out/raster-kit.cjs
  - out/codec-kit.cjs
  - out/page-kit.cjs
  - out/svg-thread.cjs
  - out/pdf-thread.cjs
  - "!node_modules/node-addon-api{,/**}"
  - "!node_modules/better-sqlite3/{deps,src}{,/**}"
  - "!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node"
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }

# Its N-API binaries suit Electron as they are, but a binary cannot be loaded from within an archive.
npmRebuild: false
asarUnpack:
  - node_modules/better-sqlite3/**

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The game has no cookies, and encrypting them would ask for the keychain.
  enableCookieEncryption: false
  # Flipping fuses breaks the signature, without which Apple Silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: maze
    name: Mazewright maze
    description: Mazewright maze
    mimeType: application/x-mazewright
    role: Editor

win:
  target: nsis
nsis:
  oneClick: false
  # The installer asks, and offers the current user first, who needs no administrator.
  # electron-builder promises the file association only in an install for all users.
  perMachine: false
  allowToChangeInstallationDirectory: true

mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  category: public.app-category.puzzle-games

# The default runtime needs FUSE 2, and its menu entry always turns the sandbox off.
toolsets:
  appimage: 1.0.3

linux:
  target: [deb, AppImage]
  category: Game;LogicGame
  synopsis: A maze generator and game
  maintainer: The Mazewright authors <maintainer@mazewright.example>
  syncDesktopName: true
