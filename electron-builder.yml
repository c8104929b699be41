appId: org.second-sight.app
productName: Second Sight
directories:
  output: dist
  buildResources: resources
# Libraries are bundled into out/, so nothing from node_modules is packed.
files:
  - out/**
  - resources/icon.png
  - LICENSE
  - NOTICE.md
electronLanguages: [en-US, en-GB]
electronFuses:
  runAsNode: false
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
publish: null
win:
  executableName: second-sight
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
linux:
  executableName: second-sight
  target: [AppImage, tar.gz]
  category: Game
