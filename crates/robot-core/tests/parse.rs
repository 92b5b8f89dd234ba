//! The parser, as tables of inputs and all that comes of them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use robot_core::{Direction, Event, Fault, FaultKind, Field, Grid, Parser, Policy};

/// Each grid on one line, or each fault, when the input comes in pieces of `size`.
fn events(policy: Policy, input: &[u8], size: usize) -> Vec<Result<String, Fault>> {
    let (mut pieces, mut piece) = (input.chunks(size), &b""[..]);
    let (mut parser, mut cells, mut events) = (Parser::new(policy), Vec::new(), Vec::new());
    // Small pieces go with storage that runs out at every letter, large ones with plenty.
    cells.resize(if size > 3 { 5000 } else { 0 }, Direction::North);
    let mut closed = false;
    // Bounded, so that a parser which never ends fails rather than hangs.
    for _ in 0..10 * input.len() + 20 {
        match parser.feed(&mut piece, &mut cells) {
            Ok(Event::Grid(grid)) => events.push(Ok(grid.to_string().trim().replace('\n', " "))),
            Ok(Event::Warning(fault)) | Err(fault) => events.push(Err(fault)),
            Ok(Event::NeedRoom) => cells.push(Direction::North),
            Ok(Event::End) if closed => return events,
            Ok(Event::NeedInput | Event::End) => {
                piece = pieces.next().unwrap_or_default();
                closed = piece.is_empty();
                if closed {
                    parser.close();
                }
            }
        }
    }
    panic!("the parser does not end");
}

/// Checks rows of `input`, `expected`, where a fault is `LINE:COLUMN #GRID KIND`.
fn check<I: AsRef<[u8]>>(policy: Policy, table: &[(I, &str)]) {
    let describe = |event: Result<String, Fault>| {
        event.unwrap_or_else(|fault| {
            let (line, column) = (fault.position().line(), fault.position().column());
            let kind = format!("{:?}", fault.kind()).replace([' ', '{', '}'], "");
            format!("{line}:{column} #{} {kind}", fault.grid().unwrap_or(0))
        })
    };
    let mut wrong = Vec::new();
    for (input, expected) in table {
        let input = input.as_ref();
        let whole = events(policy, input, input.len().max(1));
        for size in [1, 2, 3] {
            assert_eq!(events(policy, input, size), whole, "{}", input.escape_ascii());
        }
        let actual = whole.into_iter().map(describe).collect::<Vec<_>>().join(" | ");
        if actual != *expected {
            wrong.push(format!(
                "{}\n  expected {expected}\n  actual   {actual}",
                input.escape_ascii()
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn reads_input_as_people_bring_it() {
    let inputs: &[&[u8]] = &[
        b"2 3 2\nNSE\nWWS\n0 0 0\n",
        b"2 3 2\r\nNSE\r\nWWS\r\n0 0 0\r\n\x1a",
        b"2 3 2\rNSE\rWWS\r0 0\r",
        b"2 3 2 NSE WWS",
        b"2 3 2 N S E W W S 0",
        b"2 3\n2 NSE\nWWS 0\n0 0",
        b"\n  02  3 2 \n\n n sE \n\tWW S\n\n0 0 0\n\n",
        b"\"2\";\"3\";\"2\"\n\"N\";\"S\";\"E\"\nW,W,S,,\n0,0,0",
        b"2\xa03\xa02\nNSE\nWWS\x1a",
        "\u{feff}2\u{a0}3\u{3000}2\nNSE\u{200b}\nWWS\n".as_bytes(),
    ];
    let table: Vec<_> = inputs.iter().map(|input| (input, "2 3 2 NSE WWS")).collect();
    check(Policy::Tolerant, &table);
    check(Policy::Tolerant, &[("0 0 0\n", ""), ("1 1 1 N\n1 2 2 EW", "1 1 1 N | 1 2 2 EW")]);
}

#[test]
fn skips_titles_and_text_after_the_end() {
    let long = "x".repeat(3000);
    let titles = [
        "Sample Input",
        "1573 Robot Motion",
        "10116 - Robot Motion",
        "Case #1:\n\n----",
        "2026-12-25 10:00 3",
        "page 1 of 2, part 3",
        "2 new grids",
        "ACM N S 1999",
        "机器人 1 2 x3",
        "The input ends with a line containing 0 0 0.",
        "It ends with\n0 0 0\nWe print one line for each grid",
        "0 0 0 ends the input",
        "0 0 0.",
        "Time Limit: 2000/1000 MS (Java/Others)    Memory Limit: 65536/32768 K",
        "时间限制:1 S，最多１０行，由NSEW组成",
        "P1573, level 1, time limit 1s",
        "Posted 2019-01-01 Sun 12:30:15",
        "Columns are numbered 1, 2, 3 and so on. Rows are 1, 2, 3. We go on",
        "A header such as 3 6 5 starts a grid of 3 rows",
        "A 2 2 1 header has two rows\nDescription\nInput\nWe go on",
        "As in (3 6 5).\n----------",
        "1. N north (up the page)\n2. S south",
        "Accepted\n1234\nSubmitted",
        "News:",
        &long,
    ];
    for title in titles {
        check(Policy::Tolerant, &[(format!("{title}\n1 1 1\nN"), "1:1 #1 Title | 1 1 1 N")]);
    }
    check(
        Policy::Tolerant,
        &[
            ("1 1 1 N 0 0 0 \n x\n1 1 1 S", "1 1 1 N | 2:2 #0 TextAfterEnd"),
            (" \n", "2:1 #0 Empty"),
            ("\nhello\nthere", "2:1 #0 NoGrid"),
            ("hello\n0 0 0\n", "1:1 #0 NoGrid"),
            ("hello\nNS\n", "1:1 #1 Title | 2:1 #1 NoHeader"),
        ],
    );
}

#[test]
fn reads_a_header_on_its_titles_line() {
    let titles = ["Sample Input: ", "Input:", "Input", "样例输入：", "Case 1: ", "#2:", "```"];
    let bullets = ["- ", "* ", "+ ", "• ", "•", "> ", "1. ", "1) ", "(1) "];
    for title in titles.into_iter().chain(bullets) {
        for grids in ["1 2 1\nEW\n1 1 1\nN\n", "1 2 1 \r\new 1 1 1 n", "1,2,1 E,w 1 1 1 N 0 0 0"] {
            let expected = "1:1 #1 Title | 1 2 1 EW | 1 1 1 N";
            check(Policy::Tolerant, &[(format!("{title}{grids}"), expected)]);
        }
    }
}

#[test]
fn a_first_grid_is_answered_or_refused_whatever_title_is_joined_to_it() {
    const TITLE_PARTS: [&str; 30] = [
        "Input", "Sample", "news", "s", "N", "x", "样例", "入力", "é", "1", "12", "0 0 0", "３",
        ":", "：", "-", ".", "(", ")", "#", "=", "|", "。", ",", "，", " ", " ", " ", "\n",
        "\u{3000}",
    ];
    let mut rng = Pcg32::new(1573, 1);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut answered = 0;
    for _ in 0..30_000 {
        let (rows, cols) = (1 + below(3), 1 + below(4));
        let cells: Vec<_> = (0..rows * cols).map(|_| Direction::ALL[below(4)]).collect();
        let grid = Grid::new(&cells, cols, below(cols)).unwrap().to_string();

        let mut text: String = (0..=below(4)).map(|_| TITLE_PARTS[below(30)]).collect();
        // Digits before a header's own would make it another header.
        if text
            .trim_end_matches([' ', ',', '\n', '\u{3000}'])
            .ends_with(|c: char| c.is_ascii_digit())
        {
            text.push(':');
        }
        // Each is how many characters in four are changed.
        let [lower, wide] = [(); 2].map(|()| [0, 0, 1, 4][below(4)]);
        let line_end = ['\n', ' '][below(2)];
        for c in grid.trim_end().chars() {
            let c = if below(4) < lower { c.to_ascii_lowercase() } else { c };
            text.push(match c {
                '\n' => line_end,
                '0'.. if below(4) < wide => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
                _ => c,
            });
        }
        text += ["\n", " ", "。\n", " end\n"][below(4)];
        text += "1 5 1 EEEEE\n";

        let events = events(Policy::Tolerant, text.as_bytes(), text.len());
        let is_title = |event: &&Result<_, Fault>| {
            event.as_ref().is_err_and(|it| it.kind() == FaultKind::Title)
        };
        match events.iter().find(|event| !is_title(event)).unwrap() {
            Ok(first) => {
                assert_eq!(*first, grid.trim_end().replace('\n', " "), "{text:?}");
                answered += 1;
            }
            // Only after a terminator may a grid be ignored, and then with this warning.
            Err(fault) if fault.kind() == FaultKind::TextAfterEnd => {
                assert!(
                    text.trim_start_matches([' ', ',', '\n', '\u{3000}']).starts_with("0 0 0"),
                    "{text:?}"
                );
            }
            Err(_) => {}
        }
    }
    assert!(answered > 5000, "{answered}");
}

#[test]
fn no_text_around_its_lines_hides_the_first_grid() {
    let long = "a long line of prose ".repeat(9);
    let parts = [
        "Input", "row", "news", "x", "s", "样例", "<br>", "//", ":", "-", ".", "|", "(", "，", " ",
        " ", " ", "0", "7", "12", "1.", "0 0 0", "9 8 7", "３", &long,
    ];
    let mut rng = Pcg32::new(10116, 1);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let (mut answered, mut refused) = (0, 0);
    for _ in 0..20_000 {
        let (rows, cols) = (1 + below(4), [1 + below(3), 1 + below(12), 200][below(21) / 10]);
        let cells: Vec<_> = (0..rows * cols).map(|_| Direction::ALL[below(4)]).collect();
        let grid = Grid::new(&cells, cols, below(cols)).unwrap().to_string();
        let (is_lower_case, is_spaced, most_parts) = (below(2) == 0, below(4) == 0, 1 + below(4));

        let mut text = String::new();
        for (number, line) in grid.lines().enumerate() {
            let mut line = if is_lower_case { line.to_lowercase() } else { line.to_owned() };
            if is_spaced && number > 0 {
                line = line.chars().flat_map(|letter| [letter, ',']).collect();
            }
            let [before, after]: [String; 2] = [(); 2]
                .map(|()| (0..below(most_parts + 1)).map(|_| parts[below(parts.len())]).collect());
            text.extend([&before, &line, &after, "\n"]);
        }
        text += "5 1 1 S S S S S\n";

        let events = events(Policy::Tolerant, text.as_bytes(), text.len());
        let is_title = |fault: &Fault| fault.kind() == FaultKind::Title;
        match events.iter().find(|event| !event.as_ref().is_err_and(is_title)).unwrap() {
            Ok(first) => {
                assert_ne!(first, "5 1 1 S S S S S", "{text:?}");
                answered += 1;
            }
            Err(fault) => {
                assert_ne!(fault.kind(), FaultKind::TextAfterEnd, "{text:?}");
                refused += 1;
            }
        }
    }
    assert!(answered > 100 && refused > 10_000, "{answered} {refused}");
}

#[test]
fn names_full_width_characters_wherever_they_stand() {
    let wide = |place, found, meant| format!("{place} FullWidthfound:'{found}',meant:'{meant}'");
    check(
        Policy::Tolerant,
        &[
            ("１ ２ １\nＥＷ", &wide("1:1 #1", '１', '1')),
            ("1 ２ 1\nEW", &wide("1:3 #1", '２', '2')),
            ("1 2 １ EW", &wide("1:5 #1", '１', '1')),
            ("1，2，1\nEW", &wide("1:2 #1", '，', ',')),
            ("输入：1 2 1 ｅw", &wide("1:10 #1", 'ｅ', 'e')),
            ("ＥＷ", &wide("1:1 #1", 'Ｅ', 'E')),
            ("1 2 1\nEＷ", &wide("2:2 #1", 'Ｗ', 'W')),
            ("1 1 1 N\n１ 1 1 N", &format!("1 1 1 N | {}", wide("2:1 #2", '１', '1'))),
            ("1 1 1\nＸ", "2:1 #1 BadLetterfound:'Ｘ'"),
        ],
    );
}

#[test]
fn names_what_stands_in_place_of_a_later_header() {
    for (line, fault) in [
        ("10 step(s) to exit", "2:1 #2 AnswerLine"),
        ("0 step(s) before a loop of 2 step(s)", "2:1 #2 AnswerLine"),
        ("Case 1: 3 steps to exit", "2:1 #2 AnswerLine"),
        ("Sample Output", "2:1 #2 OutputTitle"),
        ("## EXPECTED OUTPUT:", "2:1 #2 OutputTitle"),
        ("样例输出", "2:1 #2 OutputTitle"),
        ("- 1 1 1", "2:1 #2 Bullet"),
        ("•1 1 1", "2:1 #2 Bullet"),
        ("2. 1 1 1", "2:1 #2 Bullet"),
        ("-1 1 1", "2:1 #2 BadNumberfield:Rows,found:'-'"),
        ("1.0 1 1", "2:2 #2 BadNumberfield:Rows,found:'.'"),
        ("-----", "2:1 #2 NoHeader"),
    ] {
        let expected = format!("1 1 1 N | {fault} | 1 1 1 S");
        check(Policy::Tolerant, &[(format!("1 1 1 N\n{line}\n1 1 1 S"), &expected)]);
    }
}

#[test]
fn a_note_is_put_down_to_the_row_that_it_follows() {
    for note in ["<- this row", "// 2 1 1", "see above", "2nd row", "第二行"] {
        let after_first = format!("2 4 1\nNSEW {note}\nWWWW\n1 1 1 S");
        let after_last = format!("2 4 1\nNSEW\nWWWW {note}\n1 1 1 S");
        check(
            Policy::Tolerant,
            &[
                (after_first, "2:6 #1 TextAfterRowrow:1 | 1 1 1 S"),
                (after_last, "2 4 1 NSEW WWWW | 3:6 #1 TextAfterRowrow:2 | 1 1 1 S"),
            ],
        );
    }
    check(Policy::Tolerant, &[("2 2 1\nNS EX", "2:5 #1 BadLetterfound:'X'")]);
}

#[test]
fn utf16_is_read_with_or_without_a_mark_but_is_never_valid() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        check(
            Policy::Tolerant,
            &[
                (utf16("1 10 10\r\nNNNNNNNNNE\r\n0 0 0\r\n"), "1 10 10 NNNNNNNNNE"),
                (utf16("No.一\n1\u{a0}1 1\nN"), "1:1 #1 Title | 1 1 1 N"),
                (utf16("\u{feff}样例\n1 1 1\nN"), "1:1 #1 Title | 1 1 1 N"),
                (utf16("1 2 1\r\nNX"), "2:2 #1 BadLetterfound:'X'"),
            ],
        );
        for text in ["1 1 1\nN\n0 0 0\n", "\u{feff}1 1 1\nN\n0 0 0\n", "\u{feff}样例"] {
            check(Policy::Strict, &[(utf16(text), "1:1 #0 Utf16")]);
        }
    }
}

#[test]
fn any_other_nul_is_a_fault() {
    for policy in [Policy::Tolerant, Policy::Strict] {
        check(policy, &[("\0\0\0\0", "1:1 #0 Binary"), ("ELF\0\n1 1 1\nS\n", "1:4 #0 Binary")]);
    }
    let lost_digit = "1 1 1 N | 2:7 #2 BadNumberfield:Entry,found:'\\0'";
    check(Policy::Tolerant, &[("1 1 1 N\n1 10 1\0 NNNNNNNNNN", lost_digit)]);
}

/// A byte at a time, no grid is ever whole, so the parser's shortcut cannot take it.
#[test]
fn the_shortcut_changes_no_grid_and_no_fault() {
    let mut rng = Pcg32::new(1035, 1);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    for _ in 0..4000 {
        let mut text = String::new();
        for _ in 0..4 {
            let (rows, cols) = (1 + below(11), [1 + below(11), 1 + below(70)][below(8) / 7]);
            let cells: Vec<_> = (0..rows * cols).map(|_| Direction::ALL[below(4)]).collect();
            let line_end = ["\n", "\n", "\n", "\r\n", " \n", "\n\t", " "][below(7)];
            let grid = Grid::new(&cells, cols, below(cols)).unwrap();
            text += &grid.to_string().replace('\n', line_end);
        }
        let mut bytes = text.into_bytes();
        for _ in 0..below(3) {
            let at = below(bytes.len());
            let byte = b"019 \t\r\nNnX.\0\xe2\xee"[below(14)];
            bytes.splice(at..at + below(2), (below(3) > 0).then_some(byte));
        }
        for policy in [Policy::Tolerant, Policy::Strict] {
            let expected = events(policy, &bytes, 1);
            for size in [bytes.len(), 40 + below(100)] {
                assert_eq!(events(policy, &bytes, size), expected, "{}", bytes.escape_ascii());
            }
        }
    }
}

#[test]
fn a_fault_prints_its_place_and_its_figures() {
    for (input, expected) in [
        ("1 2 3 NS", "line 1, column 5: the entry column is 3, but must be 1 to 2"),
        ("2 1 1\nN\n", "line 2, column 2: the header says 2 rows, but the grid has 1"),
        ("1 1 1\n\x1b", "line 2, column 1: `\\u{1b}` is not one of N, S, E and W"),
        ("1 1 1\n\u{202e}", "line 2, column 1: `\\u{202e}` is not one of N, S, E and W"),
        (
            "1 1 1\nＮ",
            "line 2, column 1: `Ｎ` (U+FF2E) is a full-width character, not the ASCII `N`",
        ),
        ("0 0\nx", "line 2, column 1: the text after the zeros that end the input was ignored"),
        (
            "1 2 1\nN\n",
            "line 2, column 2: row 1 has 1 letter, but the header says 1 row of 2 letters",
        ),
    ] {
        let first = events(Policy::Tolerant, input.as_bytes(), 99).remove(0);
        assert_eq!(first.unwrap_err().to_string(), expected);
    }
}

#[test]
fn never_takes_a_header_or_a_row_for_a_title() {
    for (line, fault) in [
        ("News", "1:1 #1 NoHeader"),
        ("| NEWS |", "1:1 #1 NoHeader"),
        ("Input: 1 1 1", "1:1 #1 Title | 2:1 #1 MissingRowsfound:0,rows:1"),
        ("l 1 1 N", "1:3 #1 GridInTitle"),
        ("Input:1 2 1 ew", "1:7 #1 GridInTitle"),
        ("Input: 1 2 l EW", "1:8 #1 GridInTitle"),
        ("Input: 121 EW", "1:8 #1 GridInTitle"),
        ("Input: 1 3 1 ewx", "1:8 #1 GridInTitle"),
        ("Case 1 1 2 1 EW", "1:8 #1 GridInTitle"),
        ("rows=1 cols=2 entry=1 ew", "1:21 #1 GridInTitle"),
        ("|1|2|1|e|w|", "1:6 #1 GridInTitle"),
        ("<p>1 2 1<br>ew</p>", "1:4 #1 GridInTitle"),
        ("Input: 1 2 1 ><", "1:8 #1 GridInTitle"),
        ("Input: 2 3 1 > v <", "1:8 #1 GridInTitle"),
        ("Input: 2 3 1: ew", "1:8 #1 GridInTitle"),
        ("Input: 2 3 1\\nNEW\\nSEW", "1:8 #1 GridInTitle"),
        ("Input: 1 3 1<br>\nEEW<br>", "1:1 #1 Title | 1:8 #1 GridInTitle"),
        ("Input: 1 3 1 // size\n// rows\nEEW // row", "1:1 #1 Title | 1:8 #1 GridInTitle"),
        ("Input: 1 3 1 // size\n>v< // row", "1:1 #1 Title | 1:8 #1 GridInTitle"),
        ("| 1 | 2 | 1 |\n| E | W |", "1:1 #1 Title | 1:11 #1 GridInTitle"),
        ("Input: 1 2 3 EW", "1:12 #1 Entryentry:3,cols:2"),
        ("Input: -1 2 1 EW", "1:8 #1 BadNumberfield:Rows,found:'-'"),
        ("x (1 −1 1.0", "1:6 #1 BadNumberfield:Cols,found:'−'"),
        ("1x2 1 NS", "1:2 #1 BadNumberfield:Rows,found:'x'"),
        ("1 1 l", "1:5 #1 BadNumberfield:Entry,found:'l'"),
        ("1 -1 1", "1:3 #1 BadNumberfield:Cols,found:'-'"),
        ("1.0 1 1", "1:2 #1 BadNumberfield:Rows,found:'.'"),
        ("-1 1 1", "1:1 #1 BadNumberfield:Rows,found:'-'"),
        ("111 n", "1:1 #1 HeaderLengthfound:1"),
        ("1\nx", "1:1 #1 HeaderLengthfound:1"),
    ] {
        check(Policy::Tolerant, &[(format!("{line}\n1 1 1 S"), &format!("{fault} | 1 1 1 S"))]);
    }
    let late = |letters| format!("     a {}\n1 1 1 S", "N".repeat(letters));
    check(
        Policy::Tolerant,
        &[
            (late(19), "1:6 #1 Title | 1 1 1 S"),
            (late(20), "1:6 #1 NoHeader | 1 1 1 S"),
            (late(1001), "1:6 #1 NoHeader | 1 1 1 S"),
        ],
    );
}

#[test]
fn refuses_bad_headers() {
    check(
        Policy::Tolerant,
        &[
            ("1 2\nNS", "1:1 #1 HeaderLengthfound:2"),
            ("1 2", "1:1 #1 HeaderLengthfound:2"),
            ("5\n1 9 1\nN", "1:1 #1 HeaderLengthfound:1"),
            ("1 1 1 1\nN", "1:7 #1 HeaderLengthfound:4"),
            ("1 1 1N", "1:6 #1 BadNumberfield:Entry,found:'N'"),
            ("0 0 1", "1:1 #1 Zerofield:Rows"),
            ("1 0 0", "1:3 #1 Zerofield:Cols"),
            ("1 2 0 NS 1 2 3 NS", "1:5 #1 Entryentry:0,cols:2 | 1:14 #2 Entryentry:3,cols:2"),
            ("16384 16385 1\nN", "1:1 #1 TooLarge"),
            ("16384 16384 1\n", "1:14 #1 MissingRowsfound:0,rows:16384"),
            ("4294967296 4294967296 1", "1:1 #1 TooLarge"),
            ("1 1 18446744073709551617 N", "1:5 #1 TooLarge"),
            ("1 1 1 N\nSample\n1 1 1 S", "1 1 1 N | 2:1 #2 NoHeader | 1 1 1 S"),
            (
                "1 1 1 N\n1 x 1 1 N\n 1 1 1 S",
                "1 1 1 N | 2:3 #2 BadNumberfield:Cols,found:'x' | 1 1 1 S",
            ),
        ],
    );
}

#[test]
fn refuses_bad_rows() {
    check(
        Policy::Tolerant,
        &[
            ("2 3 1\nNS\nWWS", "2:3 #1 RowLengthrow:1,found:Some(2),rows:2,cols:3"),
            ("2 3 1\nNSE\nWWSS ", "3:4 #1 RowLengthrow:2,found:Some(4),rows:2,cols:3"),
            ("2 3 1\nNSE WW \n", "2:7 #1 RowLengthrow:2,found:Some(2),rows:2,cols:3"),
            ("2 3 1 N S E W\n", "1:14 #1 RowLengthrow:2,found:Some(1),rows:2,cols:3"),
            ("3 3 1 NS WWS EEE", "1:9 #1 RowLengthrow:1,found:Some(2),rows:3,cols:3"),
            ("1 3 1 NS 1 1 1 S", "1:9 #1 RowLengthrow:1,found:Some(2),rows:1,cols:3 | 1 1 1 S"),
            (
                "4 3 1\nN,N,N\nN,S,E,W,N\nS,S,S\nS,S,S",
                "3:10 #1 RowLengthrow:2,found:Some(5),rows:4,cols:3",
            ),
            ("2 1 1\nN\n1 1 1\nS", "3:1 #1 MissingRowsfound:1,rows:2 | 1 1 1 S"),
            ("1 1 1\n1 1 1\nS", "2:1 #1 MissingRowsfound:0,rows:1 | 1 1 1 S"),
            ("2 1 1 N 1 1 1 S", "1:9 #1 MissingRowsfound:1,rows:2 | 1 1 1 S"),
            ("2 1 1\nN\n\n\n", "2:2 #1 MissingRowsfound:1,rows:2"),
            ("2 1 1", "1:6 #1 MissingRowsfound:0,rows:2"),
            ("1 2 1\nNS\nEW\n1 1 1 S", "1 2 1 NS | 3:1 #1 ExtraRowrows:1,cols:2 | 1 1 1 S"),
            ("1 4 1\nNé5S", "2:2 #1 BadLetterfound:'é' | 2:3 #1 BadLetterfound:'5'"),
        ],
    );
    let long = |letters| format!("1 2 1\n{}\n1 1 1 S", "N".repeat(letters));
    check(
        Policy::Tolerant,
        &[
            (long(1002), "2:3 #1 RowLengthrow:1,found:Some(1002),rows:1,cols:2 | 1 1 1 S"),
            (long(1003), "2:3 #1 RowLengthrow:1,found:None,rows:1,cols:2 | 1 1 1 S"),
        ],
    );
}

#[test]
fn refuses_a_spreadsheet_whose_size_is_swapped() {
    check(
        Policy::Tolerant,
        &[
            ("4,2,1\nN,S,E,W\nW,E,S,N", "2:1 #1 RowLengthrow:1,found:Some(4),rows:4,cols:2"),
            (
                "6,2,1\nN,N,N,N,N,N\nS,S,S,S,S,S",
                "2:1 #1 RowLengthrow:1,found:Some(6),rows:6,cols:2",
            ),
            ("4,2,1\nNS,EW\nWE,SN", "4 2 1 NS EW WE SN"),
            ("4,2,1,N,S,E,W\nW,E,S,N", "4 2 1 NS EW WE SN"),
            ("4,2,1\nN,S\nE,W,W,E,S,N", "4 2 1 NS EW WE SN"),
            ("4,2,1\nN,S\nE,W\nW,E,S,N", "4 2 1 NS EW WE SN"),
            ("2,2,1\nN,S\nE,W", "2 2 1 NS EW"),
            ("2,1,1\nN,S", "2 1 1 N S"),
        ],
    );
}

#[test]
fn broken_utf8_is_one_bad_letter() {
    let table: &[(&[u8], _)] = &[
        (b"1 3 1\nN\xffS", "2:2 #1 BadLetterfound:'�'"),
        (b"1 3 1\nN\xe2\x82S", "2:2 #1 BadLetterfound:'�'"),
        (b"1 2 1\nN\xf0\x9f", "2:2 #1 BadLetterfound:'�'"),
    ];
    check(Policy::Tolerant, table);
}

#[test]
fn the_strict_policy_names_every_departure() {
    let table = [
        ("1 1 1\nN\n0 0 0\n", "1 1 1 N"),
        ("\u{feff}1 1 1 \nN\n0 0 0\n", "1:1 #1 Bom | 1:6 #1 TrailingBlank | 1 1 1 N"),
        ("1 1 1\r\nN\r0 0 0\n", "1:6 #1 Crlf | 1 1 1 N | 2:2 #1 Cr"),
        (" 1   1 1\nN\n0 0 0\n", "1:1 #1 LeadingBlank | 1:4 #1 ExtraBlank | 1 1 1 N"),
        ("1\t1 1\n\nN\n0 0 0\n", "1:2 #1 Separatorfound:'\\t' | 2:1 #1 BlankLine | 1 1 1 N"),
        (
            "1 2 001\nN s\n0 0 0\n",
            "1:5 #1 LeadingZero | 2:3 #1 LowerCase | 2:2 #1 BlankInRow | 1 2 1 NS",
        ),
        ("01 1 1\nN\n0 0 0\n", "1:1 #1 LeadingZero | 1 1 1 N"),
        ("1 1 1\r\n N\n0 0 0\n", "1:6 #1 Crlf | 2:1 #1 LeadingBlank | 1 1 1 N"),
        ("1 1 1 N 0 0 0\n", "1:6 #1 SharedLine | 1 1 1 N | 1:8 #2 SharedLine"),
        ("1 1\n1\nN\n0 0 0\n", "2:1 #1 SplitHeader | 1 1 1 N"),
        ("1 1 1 1\nN\n0 0 0\n", "1:7 #1 HeaderLengthfound:4"),
        ("1 11 1\nNNNNNNNNNNN\n0 0 0\n", "1:3 #1 OverJudgeLimitfield:Cols"),
        ("1 10 10\nNNNNNNNNNN\n0 0 0\n", "1 10 10 NNNNNNNNNN"),
        ("1 1 1\nN\n", "1 1 1 N | 3:1 #0 NoTerminator"),
        ("1 1 1\nN\n0 0\n", "1 1 1 N | 3:1 #0 NoTerminator"),
        ("1 1 1\nN\n0 0 0", "1 1 1 N | 3:6 #0 NoFinalNewline"),
        ("1 1 1\nN\n0 0 0\n\nx y", "1 1 1 N | 4:1 #0 BlankLine | 5:1 #0 TextAfterEnd"),
        ("0 0 0\n", "1:1 #0 NoGrid"),
        ("", "1:1 #0 Empty"),
    ];
    check(Policy::Strict, &table);
}

#[test]
fn only_the_tolerant_policy_warns_and_ends_without_waiting() {
    let feed = |policy, mut input: &[u8]| {
        Parser::new(policy).feed(&mut input, &mut []).map(|event| format!("{event:?}"))
    };
    assert_eq!(feed(Policy::Tolerant, b"0 0 0\r").unwrap(), "End");
    assert_eq!(feed(Policy::Tolerant, b"1 1 1").unwrap(), "NeedInput");
    assert!(feed(Policy::Tolerant, b"x\n1 1 1\n").unwrap().starts_with("Warning"));
    assert_eq!(feed(Policy::Strict, b"x\n1 1 1\n").unwrap_err().kind(), FaultKind::Title);
    let zero = feed(Policy::Tolerant, b"0 1 1\n").unwrap_err();
    assert_eq!(zero.kind(), FaultKind::Zero { field: Field::Rows });

    let (mut parser, mut input) = (Parser::new(Policy::Strict), &b"1 1 1\nN\n0 0 0\n"[..]);
    let mut cells = [Direction::North];
    assert!(matches!(parser.feed(&mut input, &mut cells), Ok(Event::Grid(_))));
    assert_eq!(parser.feed(&mut input, &mut cells), Ok(Event::NeedInput));
}

#[test]
fn prose_after_a_grid_is_refused_without_waiting_for_its_end() {
    let mut parser = Parser::new(Policy::Tolerant);
    let mut input = &b"1 1 1\nN\nSome sentence that goes on and on and"[..];
    let mut cells = [Direction::North];
    assert!(matches!(parser.feed(&mut input, &mut cells), Ok(Event::Grid(_))));
    let fault = parser.feed(&mut input, &mut cells).unwrap_err();
    assert_eq!(fault.to_string(), "line 3, column 1: a header should be here");
}

#[test]
fn offsets_count_bytes_and_storage_follows_letters() {
    let input = "\u{feff}1 4 1\r\nNSE€".as_bytes();
    let [Err(fault)] = events(Policy::Tolerant, input, 99)[..] else { panic!("not one fault") };
    assert_eq!((fault.position().offset(), fault.position().column()), (13, 4));

    let mut input = &b"10000 10000 1\nNSE"[..];
    let mut cells = [Direction::North; 4];
    assert_eq!(Parser::new(Policy::Tolerant).feed(&mut input, &mut cells), Ok(Event::NeedInput));
}
