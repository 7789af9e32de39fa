; The Windows installer, for one user and with no administrator. downloads.py compiles it, and defines
; BUNDLE (the folder), ICON, VERSION and OUTPUT. The user's data lies elsewhere and is never touched.

Unicode true
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Partytable"

Name Partytable
OutFile "${OUTPUT}"
; There is no page for choosing it, so the folder holds nothing of the user's own.
InstallDir "$LOCALAPPDATA\Programs\Partytable"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
BrandingText "Partytable ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\partytable.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language decides. The first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Swedish
!insertmacro MUI_LANGUAGE Danish

LangString Welcome ${LANG_ENGLISH} "This installs Partytable ${VERSION} for you. Any earlier version is replaced, and your matches, decks and settings stay."
LangString Welcome ${LANG_SWEDISH} "Här installerar du Partytable ${VERSION}. En tidigare version ersätts, och dina matcher, kortlekar och inställningar finns kvar."
LangString Welcome ${LANG_DANISH} "Her installerer du Partytable ${VERSION}. En tidligere version erstattes, og dine partier, kortsæt og indstillinger bevares."
LangString DataStays ${LANG_ENGLISH} "Partytable will be removed. Your matches, decks and settings stay."
LangString DataStays ${LANG_SWEDISH} "Partytable tas bort. Dina matcher, kortlekar och inställningar finns kvar."
LangString DataStays ${LANG_DANISH} "Partytable fjernes. Dine partier, kortsæt og indstillinger bevares."
LangString StillOpen ${LANG_ENGLISH} "Partytable is open. Close it, and try again."
LangString StillOpen ${LANG_SWEDISH} "Partytable är igång. Stäng programmet och försök igen."
LangString StillOpen ${LANG_DANISH} "Partytable er åben. Luk programmet, og prøv igen."
LangString OldWindows ${LANG_ENGLISH} "Partytable needs 64-bit Windows 10 or later."
LangString OldWindows ${LANG_SWEDISH} "Partytable kräver 64-bitars Windows 10 eller senare."
LangString OldWindows ${LANG_DANISH} "Partytable kræver 64-bit Windows 10 eller nyere."

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Also before an upgrade, where a library left from the older version could be loaded by the new.
!macro RemoveProgram
    !insertmacro WaitUntilClosed partytable.exe
    !insertmacro WaitUntilClosed partytable-console.exe
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\partytable.exe"
    Delete "$INSTDIR\partytable-console.exe"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_OK|MB_ICONSTOP "$(OldWindows)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Partytable.lnk" "$INSTDIR\partytable.exe"

    WriteRegStr HKCU "${LISTING}" DisplayName Partytable
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\partytable.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Partytable.lnk"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
