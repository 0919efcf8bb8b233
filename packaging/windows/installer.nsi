; Installs for one user, so it needs no administrator. scripts/package defines VERSION, FILES and OUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib

!include MUI2.nsh
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Quilldash"

Name Quilldash
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Quilldash"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Quilldash
VIAddVersionKey FileDescription "Quilldash setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON quilldash.ico
!define MUI_UNICON quilldash.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\quilldash.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Quilldash.lnk" "$INSTDIR\quilldash.exe"
    WriteRegStr HKCU "${KEY}" DisplayName Quilldash
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\quilldash.exe"
    WriteRegStr HKCU "${KEY}" Publisher "The Quilldash project"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

; Only what was installed goes. Settings and history are elsewhere, and stay.
Section Uninstall
    RMDir /r "$INSTDIR\assets"
    RMDir /r "$INSTDIR\fonts"
    RMDir /r "$INSTDIR\licences"
    RMDir /r "$INSTDIR\manual"
    Delete "$INSTDIR\quilldash.exe"
    Delete "$INSTDIR\OpenAL32.dll"
    Delete "$INSTDIR\libcsv.dll"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Quilldash.lnk"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
