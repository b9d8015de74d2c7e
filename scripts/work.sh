# shellcheck shell=bash
# What the slow checks share: a copy of the source to build in, so that objects made for another
# server or with other flags never mix with the checkout's, and servers of other versions.
#
# PG_HIVE_WORK names a folder in which to keep both between runs.  The server's user must be able
# to read it, which under root rules out the home folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/cache.sh
. "$root/scripts/cache.sh"

if [[ -n ${PG_HIVE_WORK:-} ]]; then
	mkdir -p "$PG_HIVE_WORK"
	work=$(cd "$PG_HIVE_WORK" && pwd)
else
	work=$(mktemp -d /tmp/pg_hive.XXXXXX)
	chmod 755 "$work"
	trap 'rm -rf "$work"' EXIT
fi

# enter_copy NAME: changes to a copy of the source, edits included.
enter_copy() {
	mkdir -p "$work/$1"
	cd "$work/$1" || exit
	[[ ! -f .copied ]] || xargs -0 rm -f <.copied
	git -C "$root" ls-files -z --cached --others --exclude-standard >.copied
	tar -c -C "$root" --null --ignore-failed-read -T "$PWD/.copied" | tar -x
}

# provide_server MAJOR: installs conda-forge's PostgreSQL, and prints its folder.  It comes with
# the compiler that its pg_config names, and with the libraries that we link, since one process
# cannot hold two versions of libxml2.
provide_server() {
	local prefix=$work/postgresql-$1
	if [[ ! -x $prefix/bin/postgres ]]; then
		command -v micromamba >/dev/null || die "micromamba is needed to fetch PostgreSQL $1"
		micromamba create --quiet --yes --root-prefix "$cache/conda" --prefix "$prefix" \
			--override-channels --channel conda-forge \
			"postgresql=$1" c-compiler sysroot_linux-64=2.17 \
			icu libxml2-devel openssl pcre2 readline zlib >&2 || exit
	fi
	echo "$prefix"
}

# use_server MAJOR: builds from now on are for that version.
use_server() {
	local prefix
	prefix=$(provide_server "$1") || exit
	export PG_CONFIG=$prefix/bin/pg_config PKG_CONFIG_PATH=$prefix/lib/pkgconfig
	PATH=${system_path:=$PATH}:$prefix/bin
}

# install_copy: installs into the server of use_server, whose programs find their folders by their
# first path and would not look in the stage of with-server.
install_copy() {
	scripts/install-packages && make -s -j"$(getconf _NPROCESSORS_ONLN)" install
}

# use_sanitizers: builds of this copy have AddressSanitizer and UBSan, which stop at a first fault.
use_sanitizers() {
	local wrapped=(palloc palloc0 repalloc MemoryContextAlloc MemoryContextAllocZero) runtime
	scripts/install-packages clang:clang llvm-symbolizer:llvm
	runtime=$(clang -print-file-name="libclang_rt.asan-$(uname -m).so")
	[[ -f $runtime ]] || die "clang's sanitizers are needed: install the package libclang-rt-dev"
	cp -p test/sanitize/guard.c src/common

	# An empty library starts the sanitizer first.  Left to start within p11-kit's constructor, it
	# would deadlock on glibc's locale lock.
	clang -shared -fsanitize=address -shared-libsan -Wl,-z,initfirst -x c /dev/null -o first.so
	export PG_HIVE_PRELOAD=$runtime:$PWD/first.so MAKEFLAGS=CC=clang UBSAN_OPTIONS=print_stacktrace=1
	export COPT="-O1 -w -Qunused-arguments -fno-omit-frame-pointer -fsanitize=address,undefined \
		-fno-sanitize-recover=all -shared-libsan -Wl,-rpath,${runtime%/*} ${wrapped[*]/#/-Wl,--wrap=}"
	# The server frees nothing at exit, and measures its stack by the addresses of variables.
	export ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0:allocator_may_return_null=1
}
