add_custom_target(web_figures
  COMMAND ${OXO_NPM_RUN} bench
  WORKING_DIRECTORY ${oxo_SOURCE_DIR}/web USES_TERMINAL VERBATIM)
add_dependencies(web_figures oxo web)
