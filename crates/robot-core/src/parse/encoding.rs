//! Tells UTF-8 from UTF-16, and turns bytes that arrive in pieces into characters.

use core::char::REPLACEMENT_CHARACTER;

/// How a text is saved. Its first two bytes tell.
///
/// ```
/// use robot_core::Encoding;
///
/// assert_eq!(Encoding::of(b"3 6 5"), Encoding::Utf8);
/// assert_eq!(Encoding::of(b"3\0 \0"), Encoding::Utf16Le);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, and so ASCII too.
    Utf8,
    /// UTF-16 with the low byte first, as Windows writes it.
    Utf16Le,
    /// UTF-16 with the high byte first.
    Utf16Be,
}

impl Encoding {
    /// The encoding of the text that begins with `start`. UTF-16 begins with a byte order mark, or
    /// else with an ASCII or Latin-1 character, of which one byte is zero.
    pub const fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// The character that `bytes` start with, and its length. `None` if it needs more bytes.
    fn first_char(self, bytes: &[u8]) -> Option<(char, usize)> {
        let of_unit = |unit: u16| char::from_u32(unit.into()).unwrap_or(REPLACEMENT_CHARACTER);
        match (self, bytes) {
            (Self::Utf16Le, _) => Some((of_unit(u16::from_le_bytes(*bytes.first_chunk()?)), 2)),
            (Self::Utf16Be, _) => Some((of_unit(u16::from_be_bytes(*bytes.first_chunk()?)), 2)),
            // 0xa0 is the no-break space of Latin-1 and of the Windows code pages.
            (Self::Utf8, &[byte @ (..=0x7f | 0xa0), ..]) => Some((byte.into(), 1)),
            (Self::Utf8, _) => match str::from_utf8(bytes) {
                Ok(text) => Some((text.chars().next()?, text.len())),
                Err(error) => Some((REPLACEMENT_CHARACTER, error.error_len()?)),
            },
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Decoder {
    /// `None` until two bytes have come.
    pub(super) encoding: Option<Encoding>,
    /// The bytes that have been taken from the input, but are not yet a character.
    held: [u8; 4],
    len: usize,
}

impl Decoder {
    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether an ASCII byte would now be a character by itself.
    pub(super) fn awaits_ascii(&self) -> bool {
        self.is_empty() && self.encoding == Some(Encoding::Utf8)
    }

    /// The next character and its length in bytes, or `None` if that takes more input.
    #[inline]
    pub(super) fn next(&mut self, input: &mut &[u8], is_closed: bool) -> Option<(char, usize)> {
        if self.awaits_ascii() && input.first().is_some_and(u8::is_ascii) {
            return input.split_off_first().map(|&byte| (byte.into(), 1));
        }
        loop {
            let held = self.held.get(..self.len)?;
            let is_last = is_closed && input.is_empty();
            if self.encoding.is_none() && (held.len() == 2 || is_last) {
                self.encoding = Some(Encoding::of(held));
            }
            let whole = self.encoding.and_then(|encoding| encoding.first_char(held));
            let cut_off = is_last.then_some((REPLACEMENT_CHARACTER, held.len()));
            if let Some((c, len)) = whole.or(cut_off) {
                // At most one byte was taken too many.
                self.held = [held.get(len).copied().unwrap_or_default(), 0, 0, 0];
                self.len -= len;
                return Some((c, len));
            }
            *self.held.get_mut(self.len)? = *input.split_off_first()?;
            self.len += 1;
        }
    }
}
