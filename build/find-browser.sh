#!/bin/sh
# Prints the path of the browser that the tests drive. With --install, it first
# installs Debian's Chromium if there is no browser and it is able to.

find_browser() {
  for name in "$CHROME" chromium chromium-browser google-chrome google-chrome-stable chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    [ -n "$name" ] && command -v "$name" && return
  done
  return 1
}

if [ -n "$CHROME" ] && ! command -v "$CHROME" >/dev/null; then
  echo "CHROME is set to $CHROME, which is not a program." >&2
  exit 1
fi
find_browser && exit

if [ "$1" = --install ] && command -v apt-get >/dev/null; then
  [ "$(id -u)" = 0 ] || sudo="sudo -n"
  echo "Installing Chromium for the browser tests." >&2
  $sudo apt-get update -qq >&2 && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >&2
  find_browser && exit
fi

echo "The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt-get install chromium)," >&2
echo "and put it on PATH or name it in CHROME." >&2
exit 1
