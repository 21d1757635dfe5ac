#!/usr/bin/env bash
# dist.sh FOLDER: packs the built server and client into a release archive there, and prints its path.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
version=$(sed -n 's/^version=//p' "$root/services/cli/target/maven-archiver/pom.properties")
name=precedent-$version
stage=$(mktemp -d "$1/dist.XXXXXX")
trap 'rm -rf "$stage"' EXIT

mkdir -p "$stage/$name/lib/client"
cp -R "$root/services/server/target/quarkus-app" "$stage/$name/lib/server"
cp "$root/services/server/jvm.options" "$stage/$name/lib"
cp -R "$root"/services/cli/target/{precedent-cli.jar,lib} "$stage/$name/lib/client"
cp -R "$root"/services/read/target/{precedent-read.jar,lib} "$stage/$name/lib/client"
for part in "$root"/{precedent,docs,schemas,deploy} "$root"/*.md "$root"/LICENSE*; do
  [ ! -e "$part" ] || cp -R "$part" "$stage/$name"
done

# Windows libraries and debugging symbols are two thirds of these jars.
for library in "$stage/$name"/lib/server/lib/main/{com.microsoft.onnxruntime,ai.djl.huggingface}.*.jar; do
  mkdir "$stage/slim"
  (
    cd "$stage/slim"
    "$JAVA_HOME/bin/jar" --list --file "$library" | grep -v -e '/$' -e /win- -e .dSYM/ >../kept
    "$JAVA_HOME/bin/jar" --extract --file "$library" @../kept
    "$JAVA_HOME/bin/jar" --create --no-manifest --file "$library" .
  )
  rm -r "$stage/slim"
done

chmod -R go=rX "$stage/$name"
# The variable keeps macOS from adding ._ files. Jars are compressed already.
COPYFILE_DISABLE=1 tar -C "$stage" --numeric-owner -cf - "$name" | gzip -1 >"$stage/$name.tar.gz"
mv "$stage/$name.tar.gz" "$1"
echo "$1/$name.tar.gz"
