//! Cuts a release. All the work is done in a clone, and this tree moves only once that has passed,
//! so neither a failure nor Ctrl-C can leave it half changed.

use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use semver::Version;
use toml_edit::{DocumentMut, Item, value};
use xshell::{Shell, cmd};

use crate::{cargo, target_dir, version};

const CRATES: &str = "--package robot-core --package robot-kit --package robot-grade \
    --package robot-run --package robot-tester --package robot-class --package robot-cli";

pub fn run(sh: &Shell, new: &str, dry_run: bool) -> Result<()> {
    let new: Version =
        new.parse().with_context(|| format!("`{new}` is not a version such as 1.2.3"))?;
    let (old, tag) = (version(sh)?, format!("v{new}"));
    ensure!(
        new.cmp_precedence(&old).is_gt(),
        "{new} is not higher than the current version, {old}"
    );
    let changes = cmd!(sh, "git status --porcelain").read()?;
    ensure!(changes.is_empty(), "the tree is dirty; commit or stash these first:\n{changes}");
    ensure!(cmd!(sh, "git tag --list {tag}").read()?.is_empty(), "the tag {tag} exists already");
    let now = humantime::format_rfc3339(SystemTime::now()).to_string();
    let today = &now[.."YYYY-MM-DD".len()];
    let changelog = date_entry(&sh.read_file("CHANGELOG.md")?, &new, today)?;
    let manifest = set_version(&sh.read_file("Cargo.toml")?, &new)?;

    // Outside the workspace, or cargo would take the clone for a part of it.
    let temp = tempfile::tempdir()?;
    let (clone, cache) = (temp.path(), target_dir(sh).join("release-check"));
    cmd!(sh, "git clone --quiet . {clone}").run()?;
    let patch = {
        let _there = sh.push_dir(clone);
        sh.write_file("Cargo.toml", manifest)?;
        sh.write_file("CHANGELOG.md", changelog)?;
        cargo(sh, "update --workspace").run()?;
        cargo(sh, "xtask ci").env("CARGO_TARGET_DIR", cache).run()?;
        // Cargo caches the packaged core by version and target folder. In a folder used before,
        // the CLI would be built against the core of an earlier dry run.
        cargo(sh, &format!("package --locked --allow-dirty {CRATES}"))
            .env("CARGO_TARGET_DIR", clone.join("target"))
            .run()?;
        cmd!(sh, "git diff --no-ext-diff --no-color").output()?.stdout
    };
    if dry_run {
        println!(
            "{}\n{new} is ready to release. Nothing was changed.",
            String::from_utf8_lossy(&patch)
        );
        return Ok(());
    }

    let (head, message) = (cmd!(sh, "git rev-parse HEAD").read()?, format!("Release {new}"));
    cmd!(sh, "git apply --index").stdin(patch).run()?;
    let committed = cmd!(sh, "git commit --quiet --message {message}").run();
    if let Err(error) =
        committed.and_then(|()| cmd!(sh, "git tag --annotate {tag} --message {message}").run())
    {
        cmd!(sh, "git reset --quiet --merge {head}").run()?;
        return Err(error.into());
    }
    println!("Committed and tagged {tag}. To publish it:\n");
    println!("  git push --atomic origin HEAD {tag}\n  cargo publish {CRATES}\n");
    println!("The pushed tag starts the workflow that builds the downloads.");
    Ok(())
}

/// Sets the workspace's version, and that in each dependency on one of its own crates.
fn set_version(manifest: &str, new: &Version) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let workspace = &mut manifest["workspace"];
    workspace["package"]["version"] = value(new.to_string());
    let dependencies = workspace["dependencies"].as_table_mut().context("no dependencies")?;
    for (_, dependency) in dependencies.iter_mut().filter(|(_, it)| it.get("path").is_some()) {
        if let Some(old) = dependency.get("version").and_then(Item::as_str) {
            // The internal crates are held to their exact version.
            let exact = if old.starts_with('=') { "=" } else { "" };
            dependency["version"] = value(format!("{exact}{new}"));
        }
    }
    Ok(manifest.to_string())
}

fn date_entry(changelog: &str, version: &Version, today: &str) -> Result<String> {
    let (before, after) =
        changelog.split_once("## Unreleased\n").context("CHANGELOG.md has no `## Unreleased`")?;
    let empty = after.trim().is_empty() || after.trim_start().starts_with("## ");
    ensure!(!empty, "CHANGELOG.md has nothing under `## Unreleased`");
    Ok(format!("{before}## Unreleased\n\n## {version} - {today}\n{after}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_versions_change() {
        let manifest = r#"[workspace.package]
version = "1.0.0"
[workspace.dependencies]
a = { path = "a", version = "1.0.0" } # why
b = { path = "b", version = "=1.0.0" }
c = { path = "c" }
d = { version = "1.0.0" }
"#;
        let changed = set_version(manifest, &Version::new(1, 1, 0)).unwrap();
        assert_eq!(changed, manifest.replacen("1.0.0", "1.1.0", 3));
    }

    #[test]
    fn an_entry_is_dated_once() {
        let version = Version::new(1, 1, 0);
        let dated =
            date_entry("# Changes\n\n## Unreleased\n\n- New.\n", &version, "2030-01-02").unwrap();
        assert_eq!(dated, "# Changes\n\n## Unreleased\n\n## 1.1.0 - 2030-01-02\n\n- New.\n");
        assert!(date_entry(&dated, &version, "2030-01-03").is_err());
    }
}
