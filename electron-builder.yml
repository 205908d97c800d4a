appId: org.rop-workbench.app
productName: ROP Workbench
artifactName: rop-workbench-${version}-${os}-${arch}.${ext}
publish: null
directories:
  buildResources: resources/desktop
  output: release
icon: resources/desktop/icon.svg

files:
  - dist/**
  - "!dist/types/**"
# The system's loader cannot read a library, or those that it links to, from inside an archive.
asarUnpack:
  - dist/onnxruntime/**
  - node_modules/@tensorflow/tfjs-node-gpu/**
# Both native libraries use Node-API, so they need no build against Electron.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  loadBrowserProcessSpecificV8Snapshot: false
  # The app keeps no cookies, and this would ask for the system's keychain.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: las
    name: LAS well log
    description: Log ASCII Standard well log
    mimeType: application/x-las
    role: Viewer
    rank: Alternate

win:
  target: nsis
nsis:
  oneClick: false
  # File associations need it.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  category: public.app-category.productivity
  # onnxruntime has no build for Intel Macs.
  target: { target: dmg, arch: arm64 }

linux:
  category: Science
  executableName: rop-workbench
  target: AppImage
