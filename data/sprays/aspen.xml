<!-- Aspen: round, wavy-edged leaves that tremble on long stalks. -->
<spray length="0.85" aspect="0.85" twig_color="#625747" flutter="28" shade="0.4">
  <leaf outline="ovate" length="0.052" width="1.02" widest="0.44" point="0.62" teeth="9" tooth_depth="0.1" veins="4"
        stalk="0.65" color="#557538" vein_color="#8a9e5e" stalk_color="#84884a"/>
  <twig length="0.9" thickness="0.007" wander="14">
    <shoots spacing="0.11" start="0.1" angle="50" length="0.52" variation="0.45" length_curve="0:1 1:0.3" bend="24"/>
    <shoots spacing="0.09" start="0.24" length="0.26"/>
    <scatter at_tip="3" spacing="0.038" angle="62" angle_variation="35" tumble="55" gap="0.5" fold="6" curl="15"/>
  </twig>
</spray>
