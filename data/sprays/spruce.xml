<!-- Norway spruce: a flat fishbone of shoots, clothed in short dark needles with paler new growth. -->
<spray length="0.75" aspect="0.62" resolution="448" twig_color="#56432c" twigs_on_top="false" flutter="2" shade="0.45">
  <leaf outline="needle" length="0.021" width="0.11" veins="0" stalk="0" color="#324e28" vein_color="#39572e"
        color_variation="0.25" translucency="0.25"/>
  <twig length="0.96" thickness="0.008" wander="4">
    <shoots opposite="true" spacing="0.07" start="0.06" end="0.85" angle="44" length="0.43" variation="0.3" bend="12"
            length_curve="0:0.9 0.2:1 0.6:0.56 1:0.16"/>
    <shoots spacing="0.036" start="0.2" end="0.8" angle="38" length="0.26" length_curve="0:1 1:0.5" bend="8"/>
    <scatter per_node="2" at_tip="5" spacing="0.0032" start="0.06" angle="50" angle_variation="12" around="0.9"
             tumble="0" gap="0" curl="0" scale_variation="0.15" young="0.8"/>
  </twig>
</spray>
