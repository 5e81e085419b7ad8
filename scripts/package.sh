# shellcheck shell=bash
# `./run package` and `./run install`. Both lay out the same tree, that of a prefix such as /usr/local.

# Builds, and puts the tree in $staging/$release.
stage_release() {
    have python3 || system_install python3 python
    build_release
    release=quizhall-$(dist/quizhall --version | cut -d ' ' -f 2)-$(uname -sm | tr 'A-Z ' 'a-z-')
    staging=$(mktemp -d)
    trap 'rm -rf "$staging"' EXIT
    # Other users run what is installed, whatever the builder's umask.
    umask 022

    local tree=$staging/$release
    local share=$tree/share doc=$tree/share/doc/quizhall
    mkdir -p "$tree"/{bin,lib/systemd/system} "$doc/docs" \
        "$share"/{bash-completion/completions,zsh/site-functions,fish/vendor_completions.d}
    install -m 755 dist/quizhall "$tree/bin"
    install -m 644 deploy/quizhall.service "$tree/lib/systemd/system"
    install -m 644 README.md CHANGELOG.md LICENSE deploy/nginx.conf "$doc"
    cp -R docs/. "$doc/docs"
    # What the manual links to outside docs/.
    grep -ohE '\]\(\.\./[^)#]+' docs/*.md | cut -c 6- | sort -u | tar -cf - -T - | tar -xf - --no-same-owner -C "$doc"
    chmod -R a+rX "$doc"
    python3 scripts/notices.py >"$doc/THIRD-PARTY-NOTICES"
    dist/quizhall completions bash >"$share/bash-completion/completions/quizhall"
    dist/quizhall completions zsh >"$share/zsh/site-functions/_quizhall"
    dist/quizhall completions fish >"$share/fish/vendor_completions.d/quizhall.fish"
}

package_release() {
    [[ $# -eq 0 ]] || fail "Usage: ./run package"
    stage_release
    # Unpacked by root, the files must not belong to whoever has the builder's user id there.
    tar -C "$staging" --owner=0 --group=0 --numeric-owner -czf "dist/$release.tar.gz" "$release"
    say "Packed dist/$release.tar.gz"
}

# The first argument is the folder that relative paths start from.
install_release() {
    local from=$1 prefix=$HOME/.local
    shift
    [[ $EUID -ne 0 ]] || prefix=/usr/local
    case $#:${1:-} in
        0:) ;;
        1:--prefix=*) prefix=${1#*=} ;;
        2:--prefix) prefix=$2 ;;
        *) prefix= ;;
    esac
    [[ -n $prefix ]] || fail "Usage: ./run install [--prefix DIR]"
    # The shell leaves the tilde of --prefix=~/x alone.
    [[ $prefix != \~ && $prefix != \~/* ]] || prefix=$HOME${prefix:1}
    [[ $prefix == /* ]] || prefix=$from/$prefix
    local destination=${DESTDIR:-}$prefix
    [[ $destination == /* ]] || destination=$from/$destination

    # Checked first, since the build takes many minutes.
    if ! (umask 022 && mkdir -p "$destination/bin") || [[ ! -w $destination/bin ]]; then
        fail "Cannot write in $destination/bin; choose another --prefix."
    fi
    stage_release
    # -f replaces a binary that is running.
    cp -Rf "$staging/$release/." "$destination"
    say "Installed $destination/bin/quizhall"
    [[ -n ${DESTDIR:-} || :$PATH: == *":$prefix/bin:"* ]] || say "Add $prefix/bin to your PATH"
}
