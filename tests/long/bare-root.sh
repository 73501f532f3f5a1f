#!/bin/sh
# Shows that `make run` serves the game from a fresh clone on a minimal Debian 12 that holds only
# git and make. The root fetches its packages from wherever this machine fetches its own.
set -eu
cd "$(dirname "$0")/../.."

# Waits for `make run` to print its URL.
fetch_page() {
    until url=$(grep -o 'ready at http://.*' "$root/run.log"); do
        kill -0 "$make" 2>/dev/null || return 1
        sleep 2
    done
    in_root node --input-type=module - "${url#ready at }" <<'JS'
const page = await fetch(process.argv[2]);
if (!page.ok || !/<html/i.test(await page.text())) throw new Error(`no page: ${page.status}`);
console.log(`Node.js ${process.version} built the game, and ${page.url} serves it.`);
JS
}

# Nothing of this machine's environment gets in but its proxies.
in_root() {
    chroot "$root" /usr/bin/env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin \
        http_proxy="${http_proxy-}" https_proxy="${https_proxy-}" no_proxy="${no_proxy-}" \
        npm_config_registry="$registry" NODE_EXTRA_CA_CERTS=/host-certificates.crt "$@"
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands this
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1
}

make_root() {
    proxy=
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    export http_proxy="${proxy:-${http_proxy-}}"
    mirror=$(debian_mirror)
    debootstrap --variant=minbase --include=git,make bookworm "$root" ${mirror:+"$mirror"}
    cp /etc/hosts "$root/etc/hosts"
    cp "${NODE_EXTRA_CA_CERTS:-/etc/ssl/certs/ca-certificates.crt}" "$root/host-certificates.crt"
    mount -t proc proc "$root/proc"
}

check() {
    root=$1 registry=$2
    make_root
    in_root git -c advice.detachedHead=false clone --quiet /demine.bundle /demine
    : >"$root/run.log"
    in_root make -C /demine run ARGS='--port 0' >"$root/run.log" 2>&1 &
    make=$!
    fetch_page || { tail -n 40 "$root/run.log" && exit 1; }
}

if [ "${1-}" = --inside ]; then
    check "$2" "$3"
    exit
fi

sudo=
[ "$(id -u)" -eq 0 ] || sudo='sudo --preserve-env'
root=$(mktemp -d "${TMPDIR:-/var/tmp}/demine-root.XXXXXX")
trap '$sudo rm -rf --one-file-system "$root"' EXIT
trap 'exit 1' INT TERM
chmod 755 "$root"
git bundle create --quiet "$root/demine.bundle" HEAD
# The server and the mounts end with these namespaces, however the check ends.
$sudo unshare --mount --pid --fork --kill-child --mount-proc \
    tests/long/bare-root.sh --inside "$root" "$(npm config get registry)"
