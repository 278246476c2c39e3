wizardchess_layer(ai PUBLIC wc_rules Threads::Threads PRIVATE wc_notation)
# In a batch, the hot loops would share the compiler's budget for inlining.
set_target_properties(wc_ai PROPERTIES UNITY_BUILD OFF)
