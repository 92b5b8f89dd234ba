//! See [`robot_fuzz::map`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(map);
