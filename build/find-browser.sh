#!/bin/sh
# find-browser.sh [--install] chromium|firefox|webkit
# Prints the paths of the programs that the tests need to drive a browser, one to a line.
# With --install, it first installs those that are missing, if it is able to.

tools=$(cd "$(dirname "$0")/.." && pwd)/.tools

first_of() {
  for name in "$@"; do
    [ -n "$name" ] && command -v "$name" && return
  done
  return 1
}

from_debian() {
  command -v apt-get >/dev/null || return
  [ "$(id -u)" = 0 ] || sudo="sudo -n"
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

find_chromium() {
  [ -z "$CHROME" ] || { command -v "$CHROME"; return; }
  first_of chromium chromium-browser google-chrome google-chrome-stable chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}
install_chromium() { from_debian chromium; }
chromium_needs="Chrome or Chromium, on PATH or named in CHROME (Debian's package is chromium)"

find_geckodriver() { first_of geckodriver "$tools/geckodriver/bin/geckodriver"; }
find_firefox_itself() { first_of firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }
find_firefox() { find_geckodriver && find_firefox_itself; }
install_firefox() {
  find_firefox_itself >/dev/null || from_debian firefox-esr
  find_geckodriver >/dev/null || micromamba create -y -q -p "$tools/geckodriver" -c conda-forge geckodriver
}
firefox_needs="Firefox and geckodriver on PATH (Debian's package is firefox-esr, and conda-forge has geckodriver)"

find_webkit() { first_of WebKitWebDriver && first_of Xvfb; }
install_webkit() { from_debian webkit2gtk-driver xvfb; }
webkit_needs="WebKitWebDriver and Xvfb on PATH (Debian's packages are webkit2gtk-driver and xvfb)"

if [ "$1" = --install ]; then
  shift
  if ! "find_$1" >/dev/null; then
    echo "Installing $1 for the browser tests." >&2
    "install_$1" >&2
  fi
fi
"find_$1" && exit

eval "echo \"The tests in $1 need \$$1_needs.\"" >&2
exit 1
