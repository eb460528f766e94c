<!-- A privet-like shrub: small glossy leaves in opposite pairs on dense twigs. -->
<spray length="0.55" aspect="0.8" twig_color="#5a5040">
  <leaf outline="ovate" length="0.042" width="0.5" widest="0.48" point="0.85" veins="4" stalk="0.1" color="#3f6226"
        translucency="0.5"/>
  <twig length="0.94" thickness="0.005" wander="8">
    <shoots spacing="0.07" start="0.08" end="0.7" angle="42" length="0.52" variation="0.45" length_curve="0:1 1:0.4"/>
    <shoots spacing="0.08" start="0.28" angle="45" length="0.3"/>
    <scatter per_node="2" at_tip="2" spacing="0.028" gap="0.4" fold="20" young="0.45"/>
  </twig>
</spray>
