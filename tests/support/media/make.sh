#!/bin/sh
set -e
cd "$(dirname "$0")"
draw() { ffmpeg -loglevel error -y -f lavfi -i "$@"; }
# Red on the left, blue on the right.
HALVES='color=0xff0000:s=64x32,format=rgb24,drawbox=x=32:w=32:h=32:c=0x0000ff:t=fill'
draw "$HALVES" -frames:v 1 halves.png
draw "$HALVES" -frames:v 1 halves.bmp
draw "$HALVES" -frames:v 1 -q:v 2 -pix_fmt yuvj444p halves.jpg
# Two frames each of red, green and blue, at 10 frames per second.
COLORS="color=s=64x32:r=10:d=0.6,format=gbrp,geq=r='255*lt(N,2)':g='255*between(N,2,3)':b='255*gt(N,3)'"
draw "$COLORS" -c:v libx264 -pix_fmt yuv420p -colorspace smpte170m -movflags +faststart colors.mp4
# MPEG-4 Part 2, which browsers do not decode.
draw "$COLORS" -c:v mpeg4 -pix_fmt yuv420p old-codec.mp4
