//! See [`robot_fuzz::fast`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(fast);
