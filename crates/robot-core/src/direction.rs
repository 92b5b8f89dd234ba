/// The arrow in a cell.
///
/// ```
/// use robot_core::Direction;
///
/// assert_eq!(Direction::from_letter('E'), Some(Direction::East));
/// assert_eq!(Direction::East.opposite().letter(), 'W');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Up: `N`.
    North = b'N',
    /// Down: `S`.
    South = b'S',
    /// Right: `E`.
    East = b'E',
    /// Left: `W`.
    West = b'W',
}

impl Direction {
    /// North, south, east and west, in that order.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The direction that an upper-case letter stands for.
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'N' => Some(Self::North),
            'S' => Some(Self::South),
            'E' => Some(Self::East),
            'W' => Some(Self::West),
            _ => None,
        }
    }

    /// The upper-case letter of this direction.
    pub const fn letter(self) -> char {
        self as u8 as char
    }

    /// The direction that leads back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }
}

#[cfg(feature = "arbitrary")]
impl arbitrary::Arbitrary<'_> for Direction {
    fn arbitrary(source: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Self> {
        source.choose(&Self::ALL).copied()
    }
}
