#!/usr/bin/env bash
# Runs a task of ./dev in a debootstrap tree, which it makes first if need be.
#
#   in_debian_tree.sh SUITE TREE CHECKOUT BUILD_FOLDER TASK [ARGUMENT…]
#
# `./dev other-release` starts it as root, in mount and process namespaces of its own. So its mounts and
# processes end with it, however it ends.
set -euo pipefail
suite=$1 tree=$2 checkout=$3 build=$4
shift 4

# The first source that serves Debian itself. Cloud images name a file that lists the mirrors.
mirror() {
    local uri
    apt-get update -qq >&2
    # shellcheck disable=SC2016 # apt fills the field in
    uri=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n '/^cdrom:/!p' | sed -n 1p)
    if [[ $uri =~ ^mirror\+file:(.*[^/]) ]]; then
        uri=$(awk '/^[a-z]+:/ { print $1; exit }' "${BASH_REMATCH[1]}")
    fi
    echo "${uri:?apt has no source for Debian}"
}

eval "$(apt-config shell http_proxy Acquire::http::Proxy https_proxy Acquire::https::Proxy)"
export http_proxy=${http_proxy:-} https_proxy=${https_proxy:-}

mkdir -p "$(dirname "$tree")"
exec 9>"$tree.lock"
flock 9

if [ ! -d "$tree" ]; then
    uri=$(mirror)
    echo "dev: installing Debian $suite in $tree" >&2
    rm -rf --one-file-system "$tree.partial"
    debootstrap --variant=minbase "$suite" "$tree.partial" "$uri" >"$tree.log" 2>&1 ||
        { tail "$tree.log" >&2 && exit 1; }
    # No package may start its service: the tree shares this machine's network.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$tree.partial/usr/sbin/policy-rc.d"
    mv "$tree.partial" "$tree"
fi

cp /etc/hosts /etc/resolv.conf "$tree/etc/"
mkdir -p "$tree/src" "$tree/build"
mount -t proc proc "$tree/proc"
mount --rbind /dev "$tree/dev"
mount --bind -o ro "$checkout" "$tree/src"
mount --bind "$build" "$tree/build"
trap 'chown -R --reference="$build" "$build"' EXIT

chroot "$tree" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin CI="${CI:-}" \
    http_proxy="$http_proxy" https_proxy="$https_proxy" REGWATCH_BUILD_DIR=/build /src/dev "$@"
