#!/usr/bin/env bash
# Tags the checked-out commit on `origin` as v<version>, and moves the major tag to it. It is safe to repeat.
# It needs no package, so the job that may write runs nobody else's code.
set -euo pipefail

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

version=${1-}
mode=${2-}
[[ $version =~ ^(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*)){2}$ && $mode =~ ^(--dry-run)?$ ]] ||
  fail "Usage: release.sh <version> [--dry-run]" "A version looks like 1.2.3."
tag=v$version
major=${tag%%.*}
commit=$(git rev-parse HEAD)

declared=$(git show HEAD:package.json | node --print 'JSON.parse(fs.readFileSync(0, "utf8")).version')
[[ $declared == "$version" ]] || fail "package.json has version $declared, not $version. Land that change first."

remote=$(git ls-remote --symref origin HEAD "refs/tags/$major*")
default_branch=$(awk '$1 == "ref:" { print $2 }' <<<"$remote")
[[ $(git rev-parse --symbolic-full-name HEAD) == "$default_branch" ]] ||
  fail "Only the default branch is released. Run this on ${default_branch#refs/heads/}."

value_of() { awk -v ref="refs/tags/$1" '$2 == ref { print $1 }' <<<"$remote"; }

# An annotated tag has a second line, with the commit that it points to.
tagged=$(value_of "$tag^{}")
tagged=${tagged:-$(value_of "$tag")}
[[ ${tagged:-$commit} == "$commit" ]] || fail "$tag is already the tag of $tagged. Choose a new version."

tags=()
[[ $tagged ]] || tags+=("$tag")
# Running an old release again must not take the major tag's users back to it.
newest=$(grep -oE "$major\.[0-9]+\.[0-9]+$" <<<"$remote"$'\n'"$tag" | sort --version-sort | tail -n 1)
if [[ $newest == "$tag" ]]; then tags+=("$major"); else echo "$major stays, since $newest is newer."; fi

if [[ $mode ]]; then
  echo "$commit can be released as $tag."
  exit
fi

# The leases refuse the push if a tag has changed since it was read.
updates=()
for name in "${tags[@]}"; do
  updates+=("--force-with-lease=refs/tags/$name:$(value_of "$name")" "$commit:refs/tags/$name")
done
[[ ${#updates[@]} -eq 0 ]] || git push --atomic origin "${updates[@]}"
echo "$commit is released as $tag."
