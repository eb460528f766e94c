<!-- Scots pine: tufts of blue-green needles at the ends of bare, upturned shoots. -->
<spray length="0.7" twig_color="#5c4635" twigs_on_top="false" flutter="3" shade="0.55">
  <leaf outline="needle" length="0.058" width="0.032" veins="0" stalk="0" color="#48653b" vein_color="#527048"
        color_variation="0.3" translucency="0.3"/>
  <twig length="0.88" thickness="0.011" wander="10">
    <shoots opposite="true" spacing="0.15" start="0.08" end="0.72" angle="54" length="0.56" variation="0.45" bend="26"
            length_curve="0:1 1:0.4"/>
    <shoots opposite="true" spacing="0.16" start="0.35" end="0.7" angle="48" length="0.36" length_curve="1"/>
    <scatter per_node="3" at_tip="16" spacing="0.005" start="0.25" reach="0.17" angle="48" angle_variation="14"
             around="1" tumble="0" gap="0" curl="8" fold="20" scale_variation="0.15" young="0.3"/>
  </twig>
</spray>
