#!/bin/sh
# Shows that each way to install Demine serves a game that a browser wins, away from the checkout.
# It takes the packages from dist/, and installs the last commit from a clone.
set -eu
cd "$(dirname "$0")/../.."
. tests/long/minimal-root.sh

serve_from() {
    cd "$1"
    exec env -i HOME="$1" bin/demine serve --port 0
}

# The root has no library that the package does not ask for.
check_deb() {
    # shellcheck disable=SC2119 # no more packages
    make_root
    cp dist/demine_"$version"_*.deb "$root/demine.deb"
    in_root apt-get -qq update
    in_root DEBIAN_FRONTEND=noninteractive apt-get -q -y install --no-install-recommends /demine.deb
    in_root test -f /usr/share/bash-completion/completions/demine
    win_game_from in_root demine serve --port 0
}

check_archive() {
    mkdir "$root/unpacked"
    tar -xzf dist/demine-"$version"-*.tar.gz -C "$root/unpacked" --strip-components=1
    win_game_from serve_from "$root/unpacked"
}

install_from_clone() {
    git -c advice.detachedHead=false clone --quiet "file://$PWD" "$root/clone"
    make -C "$root/clone" install PREFIX="$root/installed"
    rm -rf "$root/clone"
}

if [ "${1-}" = --inside ]; then
    root=$2
    version=$(build/demine --version | cut -d ' ' -f 2)
    check_deb
    check_archive
    win_game_from serve_from "$root/installed"
    exit
fi

choose_root
install_from_clone
in_namespaces tests/long/installs.sh --inside "$root"
