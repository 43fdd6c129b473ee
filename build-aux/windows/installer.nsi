; Installs for one user, with no administrator. bundle.py defines VERSION, FILES, BUILD and OUTPUT,
; and perhaps SIGN.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Snail"
!define APP "$INSTDIR\bin\snail.exe"
!define SHORTCUT "$SMPROGRAMS\$(SHOWN_NAME).lnk"
!define UNINSTALLER "$INSTDIR\uninstall.exe"

!ifdef SIGN
  !finalize '${SIGN} "%1"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

Name Snail
OutFile "${OUTPUT}"
BrandingText "Snail ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Snail"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation

!define MUI_ICON "${BUILD}/data/windows/snail.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD}/installer.bmp"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The installer takes the system's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
LangString SHOWN_NAME ${LANG_ENGLISH} "Snail"
LangString SHOWN_NAME ${LANG_KOREAN} "달팽이"
LangString RUNNING ${LANG_ENGLISH} "Snail is running. Close it, and try again."
LangString RUNNING ${LANG_KOREAN} "Snail이 실행 중입니다. 종료한 뒤 다시 시도하세요."
LangString UNFIT ${LANG_ENGLISH} "Snail cannot be installed in $INSTDIR. Choose a new folder that you can write to."
LangString UNFIT ${LANG_KOREAN} "이 폴더에는 설치할 수 없습니다: $INSTDIR$\n쓰기 권한이 있는 새 폴더를 선택하세요."
LangString SUMMARY ${LANG_ENGLISH} "Draw, explain and check the snail-number spiral"
LangString SUMMARY ${LANG_KOREAN} "달팽이 숫자를 그리고, 설명하고, 채점합니다"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Snail Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Snail contributors, under the MIT license"
VIAddVersionKey /LANG=0 ProductName Snail
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; A program that runs cannot be opened for writing, and would leave the folder half changed.
!macro WaitForProgram path
  ${DoWhile} ${FileExists} "${path}"
    ClearErrors
    FileOpen $0 "${path}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForSnail
  !insertmacro WaitForProgram "${APP}"
  !insertmacro WaitForProgram "$INSTDIR\bin\snail-cli.exe"
!macroend

Function Refuse
  MessageBox MB_ICONSTOP "$(UNFIT)" /SD IDOK
  Abort
FunctionEnd

Section
  !insertmacro WaitForSnail

  ; In a folder that is not Snail's, files of these names are someone else's.
  ${IfNot} ${FileExists} "${APP}"
    ${If} ${FileExists} "${UNINSTALLER}"
    ${OrIf} ${FileExists} "$INSTDIR\LICENSE.txt"
      Call Refuse
    ${EndIf}
  ${EndIf}

  CreateDirectory $INSTDIR
  ClearErrors
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    Call Refuse
  ${EndIf}
  Delete $0

  ; An older version knows its own files, wherever it is. The settings are in the registry, and stay.
  ReadRegStr $1 HKCU "${APPS_KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro WaitForProgram "$1\bin\snail.exe"
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir $1
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "${UNINSTALLER}"

  ; The shortcut starts in this folder, which is where the first file dialog opens.
  SetOutPath $DOCUMENTS
  CreateShortcut "${SHORTCUT}" "${APP}" "" "${APP}" 0 SW_SHOWNORMAL "" "$(SUMMARY)"

  ${GetSize} $INSTDIR /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayName Snail
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APPS_KEY}" Publisher "The Snail contributors"
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegStr HKCU "${APPS_KEY}" Shortcut "${SHORTCUT}"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"${UNINSTALLER}"'

  ; The first picture makes an index of the system's fonts, which the first start should not wait for.
  nsExec::Exec '"$INSTDIR\bin\snail-cli.exe" draw 1 --format svg -o NUL'
  Pop $0
SectionEnd

Section Uninstall
  !insertmacro WaitForSnail

  !include "${BUILD}/removal.nsh"
  Delete "${UNINSTALLER}"
  RMDir $INSTDIR

  ; The language may have changed since the shortcut was named.
  ReadRegStr $0 HKCU "${APPS_KEY}" Shortcut
  ${If} $0 != ""
    Delete $0
  ${EndIf}
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
