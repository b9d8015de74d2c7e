# shellcheck shell=bash
# What reference-hive and fetch-jars share: a cache of fetched and built things.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/pg_hive

die() {
	echo "${0##*/}: $*" >&2
	exit 2
}

digest() {
	cat "$@" | sha256sum | cut -c1-12
}

# provide FOLDER MAKER [ARGUMENT]...: unless FOLDER exists, have MAKER fill it; all or nothing, one
# run at a time.
provide() {
	[[ -d $1 ]] && return
	mkdir -p "$cache"
	(
		flock 9
		[[ -d $1 ]] && exit
		rm -rf "$1.partial"
		"$2" "$1.partial" "${@:3}" >&2 </dev/null
		mv "$1.partial" "$1"
	) 9>"$cache/lock"
}

# jars_folder POM: where the jars that a Maven file lists are kept.
jars_folder() {
	echo "$cache/jars-$(digest "$1")"
}

fetch_jars() {
	command -v mvn >/dev/null || die "Maven is needed to fetch Hive: install the package maven"
	echo "${0##*/}: fetching Hive 3.1.2"
	mvn --quiet --batch-mode --file "$2" -DoutputDirectory="$1" \
		org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies
}

provide_jars() {
	provide "$(jars_folder "$1")" fetch_jars "$1"
}

# class_path JAR...: hive-exec comes first, as in Hive's launcher, for it bundles classes that other
# jars also have.
class_path() {
	printf '%s\n' "$@" | sed '\|/hive-exec-|s/^/0 /; t; s/^/1 /' | sort -s -k1,1 | cut -c3- | paste -sd:
}
