//! Puts the page's HTML, statement, style, script and wasm in one file.
//!
//! `cargo xtask web` runs this. It is a package of its own because it takes long to compile, and the
//! other tasks should not wait for that.

use std::env;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use robot_kit::draw::svg;
use robot_kit::locale::Locale;
use robot_kit::message;
use robot_kit::package::statement;
use sha2::{Digest, Sha256};
use xshell::Shell;

const SOURCE: &str = "crates/robot-web/page";
/// They share one scope. The last one starts the page.
const SCRIPTS: [&str; 15] = [
    "dom", "language", "files", "grids", "faults", "state", "link", "timeline", "box", "board",
    "player", "edit", "explore", "check", "main",
];
const MAX_BYTES: usize = 700_000;

fn main() -> Result<()> {
    let sh = Shell::new()?;
    let args: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, bindings, path] = &args[..] else { bail!("run this as `cargo xtask web`") };

    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module);
    bindgen
        .no_modules(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(bindings)?;
    let wasm = pack(&sh.read_binary_file(bindings.join("robot_web_bg.wasm"))?)?;
    let mut script = sh.read_file(bindings.join("robot_web.js"))?;
    for name in SCRIPTS {
        script += &sh.read_file(format!("{SOURCE}/{name}.js"))?;
    }
    let script = format!("\"use strict\";\n{script}");

    let mut page = sh.read_file(format!("{SOURCE}/index.html"))?;
    for (slot, text) in [
        ("SCRIPT_HASH", BASE64_STANDARD.encode(Sha256::digest(&script))),
        ("/* STYLE */", svg::STYLE.to_owned() + &sh.read_file(format!("{SOURCE}/style.css"))?),
        ("<!-- STATEMENTS -->", in_each_language("article", statement::html)),
        (
            r#"<!-- SENTENCE "page-only-problem" -->"#,
            in_each_language("p", |it| it.say(&message!("page-only-problem"))),
        ),
        ("/* SCRIPT */", script),
        ("/* WASM */", wasm),
    ] {
        let (before, after) =
            page.split_once(slot).with_context(|| format!("the page has no {slot}"))?;
        page = [before, &text, after].concat();
    }
    ensure!(
        page.len() <= MAX_BYTES,
        "the page has {} bytes, over its limit of {MAX_BYTES}",
        page.len()
    );
    sh.write_file(path, &page)?;
    println!("{} ({} KB)", path.display(), page.len() / 1000);
    Ok(())
}

/// For the text that must show even if the wasm cannot run.
fn in_each_language(tag: &str, html: impl Fn(Locale) -> String) -> String {
    let element =
        |locale: Locale| format!("<{tag} lang='{}'>{}</{tag}>\n", locale.code(), html(locale));
    Locale::all().map(element).collect()
}

fn pack(wasm: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(wasm)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}
