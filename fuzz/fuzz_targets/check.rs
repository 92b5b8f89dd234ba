//! See [`robot_fuzz::check`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(check);
