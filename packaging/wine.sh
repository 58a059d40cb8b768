#!/bin/bash
# Run the checkout on Linux with a Windows Python, under Wine. docs/developing/testing.md says what that proves.
#
#   packaging/wine.sh setup          make the Windows Python and Wine's drive, in $WINE_WORK
#   packaging/wine.sh python ARGS    for example: python -m pytest tests/core
#   packaging/wine.sh window ARGS    the app, on the screen
#   packaging/wine.sh run EXE ARGS   a built program, which is shown no Python
#
# Needs uv, micromamba, and Debian's wine, wine64, fonts-dejavu-core and binutils-mingw-w64-x86-64.
set -euo pipefail

root=$(realpath "$(dirname "$0")/..")
work=$(realpath -m "${WINE_WORK:-${TMPDIR:-/tmp}/desktop-agent-wine}")
# Later versions of Qt need Windows' own ICU library, which Wine 8 lacks.
qt=6.9.3

export WINEPREFIX=$work/wine WINEARCH=win64 WINEDEBUG=${WINEDEBUG:--all}
export WINEDLLOVERRIDES='mshtml,winemenubuilder.exe='
# Wine spells file names in the locale's encoding, and passes Qt's variables on only under these names.
export LC_ALL=C.UTF-8 WINEQT_QPA_PLATFORM=${QT_QPA_PLATFORM:-offscreen}
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu

setup() {
    mkdir -p "$work"
    cd "$work"
    [ -d python ] || CONDA_OVERRIDE_WIN=10 micromamba create -y -q -r "$work/mamba" -p "$work/python" \
        --platform win-64 -c conda-forge python=3.11 powershell
    sed -E "s/^(pyside6-essentials|shiboken6)==[^ ]+/\1==$qt/I" "$root/packaging/pins.txt" >pins.txt
    uv pip install -q --python-platform windows --python-version 3.11 --only-binary :all: \
        --target python/Lib/site-packages -r pins.txt
    # Without this, it offers to download Mono.
    WINEDLLOVERRIDES="$WINEDLLOVERRIDES;mscoree=" wine wineboot -i
    # Wine's own powershell.exe runs nothing and reports success. The app prefers this one.
    mkdir -p "$WINEPREFIX/drive_c/Program Files/PowerShell"
    ln -sfn "$work/python/powershell" "$WINEPREFIX/drive_c/Program Files/PowerShell/7"
    wine winecfg -v win10
    # Wine 8 lacks the TCP options that came with build 15063, and Python offers them to the SDKs from that build on.
    for name in CurrentBuild CurrentBuildNumber; do
        wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion' /v "$name" /d 14393 /f
    done
    # Libraries written in Rust take random bytes from a DLL that Wine 8 lacks. This one forwards to an older call.
    printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >random.def
    x86_64-w64-mingw32-as -o empty.o /dev/null
    x86_64-w64-mingw32-ld --shared -e 0 empty.o random.def -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    # Wine 8 refuses a byte while another thread sends on that socket. asyncio then drops a wake-up, and a test hangs.
    cat >python/Lib/site-packages/wine_wake_ups.py <<'PLUGIN'
from asyncio.proactor_events import BaseProactorEventLoop
from threading import RLock

def one_at_a_time(loop, send=BaseProactorEventLoop._write_to_self, lock=RLock()):
    with lock:
        send(loop)

BaseProactorEventLoop._write_to_self = one_at_a_time
PLUGIN
}

# A Windows Python cannot use a Unix file as a standard stream, but can use a pipe.
piped() {
    : | wine "$@" 2>&1 | cat
}

case ${1:-} in
setup) setup ;;
python)
    # As an editable install does, so that the processes that it starts find the checkout too.
    echo "Z:$root" >"$work/python/Lib/site-packages/checkout.pth"
    export PYTEST_PLUGINS=wine_wake_ups
    WINEPATH="Z:$work/python;Z:$work/python/Library/bin" piped "$work/python/python.exe" "${@:2}"
    ;;
window)
    # Qt would ask for the accent colour, which Wine 8 cannot give, and crash on a bitmap font in its DirectWrite.
    QT_QPA_PLATFORM=windows:fontengine=freetype "$0" python -c 'from PySide6.QtGui import QGuiApplication
QGuiApplication.setDesktopSettingsAware(False)
from desktop_agent.__main__ import main
raise SystemExit(main())' "${@:2}"
    ;;
run) piped "${@:2}" ;;
*)
    sed -n '2,9s/^# \?//p' "$0" >&2
    exit 2
    ;;
esac
