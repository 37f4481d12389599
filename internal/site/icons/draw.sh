#!/usr/bin/env bash
# Redraws the PNGs in static/icons from favicon.svg and the cards' style sheet.
# Needs Chromium, ImageMagick and the Noto fonts: on Debian, chromium, imagemagick and fonts-noto-core.
set -euo pipefail
cd "$(dirname "$0")"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

flags=(--headless --user-data-dir="$scratch" --disable-background-networking --disable-component-update
  --allow-file-access-from-files --default-background-color=00000000 --hide-scrollbars --window-size=1600,1400)
if ((EUID == 0)); then flags+=(--no-sandbox); fi
chromium "${flags[@]}" --screenshot="$scratch/sheet.png" "file://$PWD/sheet.html"

cut() { # area, size, colours, name
  convert "$scratch/sheet.png" -crop "$1" +repage -resize "$2" -colors "$3" -strip "../../../static/icons/$4.png"
}
cut 1200x630+0+0 1200 256 social
cut 512x512+0+640 512 64 icon-512
cut 512x512+0+640 192 64 icon-192
cut 512x512+512+640 512 32 maskable-512
cut 512x512+1024+640 180 32 apple-touch-icon
