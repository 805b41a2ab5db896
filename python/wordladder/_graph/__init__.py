"""The code behind the methods of `WordGraph`, which works on the native graph."""
