//! Mazes to text and back.
