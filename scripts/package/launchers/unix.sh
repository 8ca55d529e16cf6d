#!/bin/sh
# Starts Lancecall with the Node that came with it. It takes the server's flags, and --no-open.
self=$0
if [ -L "$self" ]; then self=$(readlink -f "$self"); fi
case $self in
  */*) here=${self%/*} ;;
  *) here=. ;;
esac

if [ ! -x "$here/node/bin/node" ]; then
  echo 'Unpack the whole archive, and start Lancecall in the folder that comes out of it.' >&2
  exit 1
fi
exec "$here/node/bin/node" "$here/app/dist/cli/launcher/main.js" "$@"
