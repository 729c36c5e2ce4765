<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="example.tally">
  <implementation class="example.tally.Tally"/>
  <service><provide interface="gomoku.api.ui.ViewProvider"/></service>
</scr:component>
