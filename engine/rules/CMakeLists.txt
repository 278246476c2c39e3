wizardchess_layer(rules PUBLIC fmt::fmt)
# In a batch, the hot loops would share the compiler's budget for inlining.
set_target_properties(wc_rules PROPERTIES UNITY_BUILD OFF)
