# shellcheck shell=sh disable=SC2154
# Part of bin/millrace: builds a checkout's command line when its sources have changed.
# Each build's jars get a folder of their own, so that no running JVM has its jars replaced.

builds=$home/target/cli

is_stale() {
  [ -f "$builds/current" ] || return 0
  changed=$(cd "$home" && for module in runtime formats dsl-api planner codegen launcher cli; do
    set -- "$@" "$module/pom.xml" "$module/src/main"
  done && find pom.xml "$@" -newer "$builds/current" -print)
  [ -n "$changed" ]
}

# The lock is a link that names its holder, so one left by a killed build is recognised.
lock_builds() {
  mkdir -p "$builds"
  told=
  until ln -s "$$" "$builds/lock" 2>/dev/null; do
    [ -w "$builds" ] || fail "cannot build Millrace: $builds is not writable"
    holder=$(readlink "$builds/lock") || continue
    if kill -0 "$holder" 2>/dev/null; then
      [ -n "$told" ] || echo "Waiting for another build of Millrace (process $holder)..." >&2
      told=yes
      sleep 1
    else
      rm -f "$builds/lock"
    fi
  done
  trap 'rm -f "$builds/lock"' EXIT
  trap 'exit 130' HUP INT TERM
}

unlock_builds() {
  rm -f "$builds/lock"
  trap - EXIT HUP INT TERM
}

build() {
  command -v mvn >/dev/null || fail "building Millrace needs Maven; put mvn on PATH"
  echo "Building Millrace; this happens on first use and after its sources change." >&2
  fresh=$(mktemp -d "$builds/lib-XXXXXX")
  chmod a+rx "$fresh"
  # Written first, so that a file saved during the build counts as newer.
  echo "${fresh##*/}" >"$builds/next"
  rm -f "$home"/cli/target/millrace-cli-*.jar
  if ! (cd "$home" && MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    mvn --batch-mode --quiet -Dquick -DnoArchive -DskipTests -Dmaven.test.skip --projects cli --also-make package) \
    </dev/null >"$builds/build.log" 2>&1; then
    cat "$builds/build.log" >&2
    rmdir "$fresh"
    fail "the build failed"
  fi
  tr ':' '\0' <"$home/cli/target/classpath.txt" | xargs -0 sh -c 'cp "$@" "$0"' "$fresh"
  cp "$home"/cli/target/millrace-cli-*.jar "$fresh"
  mv -f "$builds/next" "$builds/current"
  # shellcheck disable=SC2012
  (cd "$builds" && ls -dt lib-* | tail -n +4 | xargs rm -rf)
}

build_if_stale() {
  if is_stale; then
    lock_builds
    ! is_stale || build
    unlock_builds
  fi
  read -r current <"$builds/current"
  # shellcheck disable=SC2034
  lib=$builds/$current
}
