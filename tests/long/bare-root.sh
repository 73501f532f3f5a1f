#!/bin/sh
# Usage: tests/long/bare-root.sh [run]
# Shows that `make run` and `make test` work from a fresh clone on a minimal Debian 12 that holds
# only git and make. With "run" it stops after the first.
set -eu
cd "$(dirname "$0")/../.."
. tests/long/minimal-root.sh

make_in_root() {
    in_root npm_config_registry="$registry" NODE_EXTRA_CA_CERTS=/host-certificates.crt \
        make -C /demine "$@"
}

check() {
    make_root --include=git,make
    cp "${NODE_EXTRA_CA_CERTS:-/etc/ssl/certs/ca-certificates.crt}" "$root/host-certificates.crt"
    # The tests start a PostgreSQL of their own, so the package's must not take this machine's port.
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
    chmod +x "$root/usr/sbin/policy-rc.d"
    in_root git -c advice.detachedHead=false clone --quiet /demine.bundle /demine
    win_game_from make_in_root run ARGS='--port 0'
    [ "$1" = run ] || make_in_root test
}

if [ "${1-}" = --inside ]; then
    root=$2 registry=$3
    check "$4"
    exit
fi

choose_root
git bundle create --quiet "$root/demine.bundle" HEAD
in_namespaces tests/long/bare-root.sh --inside "$root" "$(npm config get registry)" "${1-test}"
