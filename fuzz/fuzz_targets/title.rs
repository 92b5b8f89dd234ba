//! See [`robot_fuzz::title`].
#![cfg_attr(fuzzing, no_main)]

robot_fuzz::target!(title);
