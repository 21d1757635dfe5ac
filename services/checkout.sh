# shellcheck shell=bash
# What ./precedent can do only beside the source: build, test, benchmark and make a release.

needed_tool=javac
jvm_options=$root/services/server/jvm.options
server_jar=$root/services/server/target/quarkus-app/quarkus-run.jar
client_jar=$root/services/cli/target/precedent-cli.jar
read_jar=$root/services/read/target/precedent-read.jar

maven() {
  (cd "$root" && ./mvnw --batch-mode --no-transfer-progress "$@")
}

# Whether anything that goes into these modules is newer than the stamp. Folders count, so deletions do too.
stale() {
  local stamp=$1 module sources=("$root/pom.xml")
  shift
  for module in "$@"; do sources+=("$root/services/$module/pom.xml" "$root/services/$module/src/main"); done
  [ ! -e "$stamp" ] || [ -n "$(find "${sources[@]}" -newer "$stamp" -print -quit 2>/dev/null)" ]
}

# build MODULE DEPENDENCY...: one build at a time, so that several verbs can start side by side.
build() {
  local stamp=$root/services/$1/target/built lock=$root/target/building holder
  stale "$stamp" "$@" || return 0
  mkdir -p "$root/target"
  until ln -s $$ "$lock" 2>/dev/null; do
    [ -w "$root/target" ] || fail "the build is stale, and $root is not writable."
    holder=$(readlink "$lock" || true)
    if [ -n "$holder" ] && ! kill -0 "$holder" 2>/dev/null; then rm -f "$lock"; else sleep 0.5; fi
  done
  if stale "$stamp" "$@"; then
    echo "Building Precedent's $1. The first build downloads its libraries." >&2
    touch "$root/target/build-started"
    if ! maven --quiet --projects "services/$1" --also-make -Dmaven.test.skip package >"$root/target/build.log" 2>&1 </dev/null; then
      rm -f "$lock"
      tail -n 40 "$root/target/build.log" >&2
      fail "the build failed; target/build.log has all of it."
    fi
    mv "$root/target/build-started" "$stamp"
  fi
  rm -f "$lock"
}

build_server() { build server application store search reader domain; }
build_client() { build cli; }
build_read() { build read cli reader domain; }

run_on_source() {
  case $1 in
    test)
      shift
      maven -Pchecks clean verify "$@"
      touch "$root"/services/{server,cli,read}/target/built
      if ! command -v chromium >/dev/null || ! command -v chromedriver >/dev/null; then
        echo "The browser tests were skipped: they need chromium and chromedriver on PATH. The other tests passed."
      fi
      ;;
    bench)
      shift
      build bench harness store search reader domain
      build_server
      build_client
      exec "$JAVA_HOME/bin/java" --add-modules jdk.incubator.vector --enable-native-access=ALL-UNNAMED \
        "-Dprecedent.root=$root" -jar "$root/services/bench/target/precedent-bench.jar" "$@"
      ;;
    dist)
      build_server
      build_client
      build_read
      exec "$root/services/dist.sh" "$root/target"
      ;;
  esac
}
