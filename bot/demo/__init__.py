"""An invented WikiProject. Its countries, people, editors and sources do not exist."""
