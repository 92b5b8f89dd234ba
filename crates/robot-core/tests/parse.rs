//! The parser, as tables of inputs and all that comes of them.

use robot_core::{Direction, Event, Fault, FaultKind, Field, Parser, Policy};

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
fn never_takes_a_header_or_a_row_for_a_title() {
    for (line, fault) in [
        ("News", "1:1 #1 NoHeader"),
        ("Input: 1 1 1", "1:1 #1 NoHeader"),
        ("l 1 1 N", "1:1 #1 NoHeader"),
        ("x (1 −1 1.0", "1:1 #1 NoHeader"),
        ("1x2 1 NS", "1:2 #1 BadNumberfield:Rows,found:'x'"),
        ("1 1 l", "1:5 #1 BadNumberfield:Entry,found:'l'"),
        ("1 -1 1", "1:3 #1 BadNumberfield:Cols,found:'-'"),
        ("1.0 1 1", "1:2 #1 BadNumberfield:Rows,found:'.'"),
        ("-1 1 1", "1:1 #1 BadNumberfield:Rows,found:'-'"),
        ("111 n", "1:1 #1 HeaderLengthfound:1"),
        ("1\nx", "1:1 #1 HeaderLengthfound:1"),
        ("x\0", "1:1 #1 NoHeader"),
    ] {
        check(Policy::Tolerant, &[(format!("{line}\n1 1 1 S"), &format!("{fault} | 1 1 1 S"))]);
    }
    let late = |letters| format!("     {}x\n1 1 1 S", "N".repeat(letters));
    check(
        Policy::Tolerant,
        &[(late(1000), "1:6 #1 Title | 1 1 1 S"), (late(1001), "1:6 #1 NoHeader | 1 1 1 S")],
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
    let (mut parser, mut input) = (Parser::new(Policy::Tolerant), &b"1 1 1\nN\nSa"[..]);
    let mut cells = [Direction::North];
    assert!(matches!(parser.feed(&mut input, &mut cells), Ok(Event::Grid(_))));
    let fault = parser.feed(&mut input, &mut cells).unwrap_err();
    assert_eq!(fault.to_string(), "line 3, column 1: no header");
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
