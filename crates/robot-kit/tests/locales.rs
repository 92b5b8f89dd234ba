//! Holds the files in `locales/` to one another, and to the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use robot_kit::locale::{Locale, Message};

const KIT: &str = env!("CARGO_MANIFEST_DIR");

/// The text of each file under a folder whose name has one of some endings.
fn read_all(folder: &Path, endings: &[&str]) -> String {
    let mut text = String::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("tests") && !path.ends_with("node_modules") {
            text += &read_all(&path, endings);
        } else if endings.iter().any(|ending| path.to_string_lossy().ends_with(ending)) {
            text += &fs::read_to_string(path).unwrap();
        }
    }
    text
}

/// Each key, with the slots of its sentence.
fn sentences(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let file = read_all(&Path::new(KIT).join("locales").join(locale.code()), &[".ftl"]);
    let mut sentences = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            key = line.split(' ').next().unwrap();
        }
        let name = |rest: &str| rest.split([' ', '}']).next().unwrap().to_owned();
        sentences.entry(key.to_owned()).or_default().extend(line.split('$').skip(1).map(name));
    }
    sentences.remove("");
    sentences
}

#[test]
fn every_language_has_the_same_keys_and_slots() {
    let english = sentences(Locale::default());
    for locale in Locale::all() {
        let other = sentences(locale);
        for key in english.keys().chain(other.keys()) {
            assert_eq!(other.get(key), english.get(key), "{key} in {}", locale.code());
        }
        for (key, slots) in other {
            let slots = slots.into_iter().map(|slot| (slot.into(), Message::Number(2))).collect();
            let said = locale.say(&Message::Sentence { key: key.clone().into(), slots });
            assert!(!said.is_empty() && !said.contains("{$"), "{key}: {said}");
        }
    }
}

/// Whether `Message::of` can make a key, from a prefix and the name of a variant.
fn is_variant(key: &str, code: &str) -> bool {
    let words: Vec<_> = key.split('-').collect();
    (0..words.len()).any(|split| {
        let (prefix, name) = words.split_at(split);
        let name: String = name.iter().map(|it| it[..1].to_uppercase() + &it[1..]).collect();
        code.contains(&format!("Message::of(\"{}\"", prefix.join("-")))
            && code.contains(&format!("    {name}"))
    })
}

/// The names before each `=` in the rest of a call, and not in any call within it.
fn slots_given(call: &str) -> BTreeSet<String> {
    let (mut depth, mut outermost) = (0, String::new());
    for c in call.chars() {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        match depth {
            0 => outermost.push(c),
            1.. => {}
            _ => break,
        }
    }
    let arguments = outermost.split(',').filter_map(|it| it.split_once(" ="));
    arguments.map(|(name, _)| name.trim().to_owned()).collect()
}

#[test]
fn each_message_fills_the_slots_of_its_sentence() {
    let code = read_all(Path::new(KIT).parent().unwrap(), &[".rs"]);
    let english = sentences(Locale::default());
    for call in code.split("message!(").skip(1).filter(|it| it.trim_start().starts_with('"')) {
        let key = call.split('"').nth(1).unwrap();
        assert_eq!(english.get(key), Some(&slots_given(call)), "{key}");
    }
}

#[test]
fn the_code_uses_each_key_and_no_other() {
    let code = read_all(Path::new(KIT).parent().unwrap(), &[".rs", ".js", ".html"]);
    let english = sentences(Locale::default());
    for key in english.keys() {
        assert!(
            code.contains(&format!("\"{key}\"")) || is_variant(key, &code),
            "nothing uses {key}"
        );
    }
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let uses = ["message!(", "sentence(", "data-text=", "data-label=", "data-placeholder="];
    let calls = uses.into_iter().flat_map(|start| code.split(start).skip(1));
    for call in calls.filter(|call| call.trim_start().starts_with('"')) {
        let key = call.split('"').nth(1).unwrap();
        assert!(english.contains_key(key), "no sentence has the key {key}");
    }
}
