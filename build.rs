fn main() {
    // Defines `Py_3_14`, `Py_GIL_DISABLED` and the like for the bindings.
    pyo3_build_config::use_pyo3_cfgs();
}
